import { part } from '@playloft/engine/3d';
import type { Pen } from '@playloft/engine/stage';
import { folk } from '../../kits/figures/view/folk';
import { type Stance, standing } from '../../kits/figures/view/stances';
import { type Build, statueOf } from '../../kits/figures/view/troupe';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { type Golfer, GOLFERS } from '../match';
import { t } from '../messages';
import { MEMBER_NAMES } from '../rivals';

export const CAST: Record<Golfer, { name: string; coat: string; color: string }> = {
  rabbit: { name: t('Birdie'), coat: '#f5ebe0', color: '#ff4d7a' },
  frog: { name: t('Bogey'), coat: '#7fd94d', color: '#3d8bff' },
  raccoon: { name: t('Mulligan'), coat: '#a3a3b8', color: '#ff9a1f' },
  mouse: { name: t('Divot'), coat: '#d9a878', color: '#a64dff' },
  cat: { name: MEMBER_NAMES.cat, coat: '#8fa3c7', color: '#19c2c2' },
  bear: { name: MEMBER_NAMES.bear, coat: '#a8703f', color: '#ffd21f' },
  fox: { name: MEMBER_NAMES.fox, coat: '#ff8a3d', color: '#12a05a' },
  person: { name: MEMBER_NAMES.person, coat: '#b9784e', color: '#2c3f9e' },
};

export function buildOf(species: Golfer): Build {
  const { coat, color } = CAST[species];
  const hat = [
    part('ball', color, [0.62, 0.22, 0.5], [0.08, 0.6, 0], { glow: 0.3 }),
    part('pebble', '#ffffff', 0.14, [0.05, 0.73, 0], { glow: 0.5 }),
  ];
  const gear = [-0.11, 0.11].map((z) =>
    part('gem', '#ffffff', [0.44, 0.3, 0.2], [0, 0.3, z], { glow: 0.4 }),
  );
  return folk({
    species,
    coat,
    marking: '#ffffff',
    shirt: color,
    trousers: '#fff3dc',
    shoes: '#7a4a2b',
    hat,
    gear,
  });
}

/** It hangs from her hands. */
export const PUTTER = [
  part('box', '#e6ecf8', [0.05, 1, 0.05], [0.26, -0.42, 0], { turn: [0, 0, 0.56], glow: 0.4 }),
  part('box', '#3a3550', [0.3, 0.12, 0.1], [0.62, -0.83, 0]),
];

/** `swing` is above nought in the back swing. */
export function addressing(swing: number, timeMs: number): Stance {
  return {
    ...standing(timeMs),
    lean: 0.16,
    nod: -0.05,
    twist: -0.6 * swing,
    arms: [
      [0.95, 0.2, -0.45],
      [0.95, 0.2, -0.45],
    ],
    legs: [
      [0.15, 0.3, 0.18],
      [0.15, 0.3, 0.18],
    ],
  };
}

export function drawGolfer(pen: Pen, value: string): void {
  drawLikeness(pen, statueOf(buildOf(GOLFERS.find((golfer) => golfer === value) ?? 'rabbit')), {
    yaw: 1.2,
    tilt: 0.12,
  });
}
