/** The balls, the bottles, and the dairy's own. */
import { paired, type Part, part } from '@playloft/engine/3d';
import type { Pen } from '@playloft/engine/stage';
import { eyes } from '../../kits/figures/view/folk';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { type BallId, BALLS } from '../match';

const SOFT = { glow: 0.35 };
const INK = '#25203f';
export const BOTTLE_HEIGHT = 1.6;

export const LOOKS: Record<BallId, { skin: string; marks: string }> = {
  blueberry: { skin: '#3d55f0', marks: '#9ab5ff' },
  melon: { skin: '#35c24d', marks: '#14702f' },
  cheese: { skin: '#ffb814', marks: '#e07a14' },
  cow: { skin: '#ffffff', marks: INK },
};

/** A metre in radius. */
export function ballOf(id: BallId): Part[] {
  const { skin, marks } = LOOKS[id];
  const spotAt = (turn: number, up: number, depth: number): [number, number, number] => [
    depth * Math.cos(turn) * Math.cos(up),
    depth * Math.sin(up),
    depth * Math.sin(turn) * Math.cos(up),
  ];
  return [
    ...[0, 1, 2].map((turn) =>
      part('ball', skin, 2, [0, 0, 0], { turn: [1.05 * turn, 0.3 * turn, 0], glow: 0.2 }),
    ),
    ...[-0.55, 0.55].map((side) =>
      part('drum', marks, [1.8, 0.14, 1.8], [0, side, 0], { glow: 0.3 }),
    ),
    ...[
      [2.85, 0.95],
      [3.45, 0.95],
      [3.14, 0.5],
    ].map(([turn = 0, up = 0]) => part('ball', '#120f26', 0.42, spotAt(turn, up, 0.83))),
  ];
}

/** Round its own middle, facing +x. */
export const BOTTLE: Part[] = [
  part('drum', '#ffffff', [0.5, 0.85, 0.5], [0, -0.375, 0], { glow: 0.5 }),
  part('ball', '#ffffff', [0.5, 0.75, 0.5], [0, 0.05, 0], { glow: 0.5 }),
  part('drum', '#eef5ff', [0.26, 0.45, 0.26], [0, 0.52, 0], { glow: 0.5 }),
  part('drum', '#f2283f', [0.32, 0.12, 0.32], [0, 0.75, 0], SOFT),
  part('drum', '#2f8bff', [0.52, 0.24, 0.52], [0, -0.45, 0], SOFT),
  ...paired(part('pebble', INK, [0.06, 0.14, 0.09], [0.225, 0.04, 0.1])),
  part('pebble', '#f2597a', [0.06, 0.09, 0.12], [0.24, -0.14, 0]),
];

export const CHURN: Part[] = [
  part('drum', '#b5c2d9', [0.84, 1.1, 0.84], [0, 0.55, 0], SOFT),
  part('dome', '#cfd9ec', [0.84, 0.6, 0.84], [0, 1.1, 0], SOFT),
  part('drum', '#8f9cb8', [0.56, 0.36, 0.56], [0, 1.5, 0], SOFT),
  part('drum', '#f2283f', [0.87, 0.16, 0.87], [0, 0.8, 0], SOFT),
];

export const COW_BODY: Part[] = [
  part('cushion', '#ffffff', [3.2, 1.9, 1.9], [-1.6, 1.9, 0], SOFT),
  part('cushion', INK, [1.1, 1.1, 1.98], [-2.2, 2.35, 0]),
  part('cushion', INK, [0.7, 0.7, 1.98], [-0.9, 1.6, 0]),
  part('post', INK, [0.2, 1.2, 0.2], [-3.25, 1.9, 0]),
  ...[-0.6, -2.6].flatMap((x) =>
    paired(part('post', '#ffffff', [0.55, 1.3, 0.55], [x, 0.6, 0.55], SOFT)),
  ),
];

/** Round its neck, facing +x. */
export const COW_HEAD: Part[] = [
  part('ball', '#ffffff', [1.4, 1.45, 1.35], [0.3, 0.3, 0], SOFT),
  part('ball', '#ffb0c2', [0.9, 0.8, 1.15], [0.85, -0.05, 0], SOFT),
  part('pebble', INK, [0.8, 0.7, 0.6], [0.3, 0.7, 0.34]),
  part('cone', '#ffc23d', 0.45, [0.3, -0.62, 0], SOFT),
  ...eyes([0.85, 0.55, 0.27], 0.3),
  ...paired(
    part('pebble', INK, [0.25, 0.35, 0.7], [0.1, 0.6, 0.85]),
    part('cone', '#fff0c2', [0.22, 0.5, 0.22], [0.2, 1.15, 0.4], SOFT),
    part('gem', '#c2456b', 0.18, [1.27, 0.03, 0.2]),
  ),
];

export function drawBall(pen: Pen, value: string): void {
  drawLikeness(pen, ballOf(BALLS.find((id) => id === value) ?? 'blueberry'), {
    yaw: -1.3,
    side: 80,
  });
}
