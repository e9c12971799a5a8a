/** The tin bikes, round their middles, and the cat who rides them. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { range } from '@playloft/engine/rules';
import type { Pen } from '@playloft/engine/stage';
import { folk } from '../../kits/figures/view/folk';
import { shiftedParts } from '../../kits/figures/view/troupe';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { WHEEL } from '../bike';
import type { BikeId } from '../state';

const SOFT = { glow: 0.35 };
const STEEL = '#d5dcec';
const DARK = '#2b2745';
export const BRASS = '#ffc23d';
export const UPRIGHT = [Math.PI / 2, 0, 0] as const;
const PAINTS: Record<BikeId, string> = {
  tock: '#f2384a',
  whirligig: '#19c2a5',
  mainspring: '#8a4dff',
  quicksilver: '#3da5ff',
};

export const RIDER = folk({
  species: 'cat',
  coat: '#ffa23d',
  marking: '#fff3dc',
  shirt: '#2f8bff',
  trousers: '#fff3dc',
  shoes: '#7a4a2b',
  hat: [
    part('dome', '#ffffff', [0.72, 0.62, 0.56], [-0.04, 0.42, 0], SOFT),
    part('box', '#f2384a', [0.3, 0.05, 0.4], [0.34, 0.54, 0], SOFT),
  ],
});

export function frameOf(id: BikeId): Part[] {
  const paint = PAINTS[id];
  return [
    part('ball', paint, [0.9, 0.5, 0.5], [0.25, 0.2, 0], SOFT),
    part('cushion', DARK, [0.8, 0.16, 0.36], [-0.42, 0.2, 0]),
    part('drum', BRASS, [0.66, 0.44, 0.66], [-0.02, -0.25, 0], { turn: UPRIGHT, ...SOFT }),
    part('drum', paint, [0.36, 0.5, 0.36], [-0.02, -0.25, 0], { turn: UPRIGHT, ...SOFT }),
    part('pebble', paint, [0.9, 0.16, 0.36], [-0.95, 0.16, 0], { turn: [0, 0, -0.2], ...SOFT }),
    part('pebble', paint, [0.8, 0.14, 0.32], [0.98, 0.1, 0], { turn: [0, 0, 0.1], ...SOFT }),
    part('box', DARK, [0.08, 0.08, 0.86], [0.5, 0.62, 0]),
    part('pebble', '#fff6c8', 0.3, [0.74, 0.38, 0], { glow: 1 }),
    ...paired(
      part('box', STEEL, [0.09, 1.2, 0.07], [0.7, 0.05, 0.17], { turn: [0, 0, 0.36], ...SOFT }),
      part('box', STEEL, [0.9, 0.1, 0.07], [-0.5, -0.38, 0.17], { turn: [0, 0, 0.2], ...SOFT }),
    ),
  ];
}

export const TYRE: Part[] = [
  ...[0, 0.314].map((turn) =>
    part('drum', DARK, [2 * WHEEL.radius, 0.24, 2 * WHEEL.radius], [0, 0, 0], {
      turn: [Math.PI / 2, turn, 0],
    }),
  ),
  part('drum', '#fff3dc', [0.6, 0.26, 0.6], [0, 0, 0], { turn: UPRIGHT, ...SOFT }),
  ...range(3).map((spoke) =>
    part('box', '#c9782b', [0.58, 0.07, 0.28], [0, 0, 0], { turn: [0, 0, (spoke * Math.PI) / 3] }),
  ),
];

/** It turns about x, and sticks out behind. */
export const KEY: Part[] = [
  part('box', BRASS, [0.6, 0.09, 0.09], [-0.3, 0, 0], SOFT),
  ...[-0.22, 0.22].map((y) =>
    part('drum', BRASS, [0.42, 0.08, 0.42], [-0.65, y, 0], { turn: UPRIGHT, glow: 0.5 }),
  ),
];

export function wholeBikeOf(id: BikeId): Part[] {
  return [
    ...frameOf(id),
    ...shiftedParts(KEY, [-0.9, 0.4, 0]),
    ...[-1, 1].flatMap((end) => shiftedParts(TYRE, [end * WHEEL.base, -WHEEL.drop, 0])),
  ];
}

export function drawBike(pen: Pen, value: string): void {
  drawLikeness(pen, wholeBikeOf(value in PAINTS ? (value as BikeId) : 'tock'), {
    yaw: 0.3,
    tilt: 0.15,
  });
}
