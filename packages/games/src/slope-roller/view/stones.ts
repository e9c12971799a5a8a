/** What stands on the road, and beside it. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { range } from '@playloft/engine/rules';
import type { Block } from '../state';

const RED = '#e23b4e';
const PLUM = '#7d1f4a';
const GOLD = '#ffd23f';
const SAND = '#f3d29a';
const LAPIS = '#2747b8';
const WARM = { glow: 0.3 };

/** Two angry eyes that face up the road. */
const glare = (height: number): Part[] =>
  paired(
    part('box', '#ffffff', [0.1, 0.36, 0.52], [-1, height, 0.42], { glow: 1 }),
    part('box', '#22102e', [0.14, 0.26, 0.2], [-1, height - 0.04, 0.36]),
    part('box', PLUM, [0.2, 0.18, 0.74], [-1, height + 0.24, 0.42], { turn: [-0.3, 0, 0] }),
  );

export const BLOCKS: Record<Block['form'], Part[]> = {
  obelisk: [
    part('box', PLUM, [1.9, 0.5, 1.9], [0, 0.25, 0], WARM),
    part('box', RED, [1.4, 2.6, 1.4], [0, 1.7, 0], WARM),
    part('pyramid', GOLD, [1.5, 1.1, 1.5], [0, 3.55, 0], { glow: 0.5 }),
    ...[1.1, 1.75, 2.4].map((y) => part('gem', GOLD, [1.7, 0.5, 0.6], [0, y, 0], { glow: 0.7 })),
  ],
  wall: [
    part('box', RED, [1.4, 2.1, 1.96], [0, 1.05, 0], WARM),
    part('box', PLUM, [1.7, 0.4, 2], [0, 2.2, 0], WARM),
    part('box', GOLD, [1.5, 0.16, 2], [0, 0.4, 0], WARM),
    part('drum', GOLD, [0.9, 1.56, 0.9], [0, 1.25, 0], { turn: [0, 0, 1.57], glow: 0.6 }),
    ...paired(part('pyramid', GOLD, 0.6, [0, 2.7, 0.5], WARM)),
  ],
  slider: [
    part('cushion', RED, [1.95, 2, 1.95], [0, 1.05, 0], WARM),
    ...glare(1.3),
    ...paired(part('pyramid', PLUM, [0.5, 0.9, 0.6], [0, 2.35, 0.55], WARM)),
  ],
  crusher: [
    part('box', RED, [1.9, 2, 1.9], [0, 1.5, 0], WARM),
    part('box', PLUM, [2, 0.35, 2], [0, 2.6, 0], WARM),
    ...glare(1.6),
    ...[-0.62, 0, 0.62].map((z) =>
      part('pyramid', '#ffffff', 0.6, [-0.6, 0.25, z], { turn: [Math.PI, 0, 0], glow: 0.6 }),
    ),
  ],
  boulder: [part('boulder', RED, 2.1, [0, 0, 0], WARM), part('rock', GOLD, 1.95, [0, 0, 0], WARM)],
};

export const SPARK: Part[] = [
  part('gem', '#ffe95c', [0.75, 1.15, 0.75], [0, 0, 0], { glow: 0.7 }),
  part('gem', '#ff9d1f', [0.3, 0.35, 1.3], [0, 0, 0], { glow: 0.9 }),
];

/** A winged sun on two columns, which spans the road. */
export const GATE: Part[] = [
  ...paired(
    part('drum', SAND, [1.7, 14, 1.7], [0, 2, 7.4], WARM),
    part('cone', '#19b5a5', [3, 2.4, 3], [0, 8, 7.4], { turn: [Math.PI, 0, 0], glow: 0.3 }),
    part('cone', SAND, [1.8, 4, 1.8], [0, -7, 7.4], { turn: [Math.PI, 0, 0], glow: 0.3 }),
    ...[1, 5.4].map((y) => part('drum', LAPIS, [1.85, 0.6, 1.85], [0, y, 7.4], WARM)),
    ...range(3).map((row) =>
      part(
        'gem',
        row === 1 ? '#19b5a5' : GOLD,
        [0.5, 1, 8 - 2 * row],
        [-1, 11.2 - 0.65 * row, 4.2 - row],
        { glow: 0.6 },
      ),
    ),
  ),
  part('box', SAND, [1.8, 1.3, 18], [0, 9.7, 0], WARM),
  part('box', LAPIS, [1.9, 0.35, 18.2], [0, 9.2, 0], WARM),
  part('ball', '#ff6a2b', [1, 2.4, 2.4], [-1.1, 10.8, 0], { glow: 0.8 }),
];

export const pyramid = (): Part[] => [
  part('pyramid', '#f0c078', [46, 36, 46], [0, 12, 0]),
  part('pyramid', GOLD, [9.6, 7.4, 9.6], [0, 26.5, 0], { glow: 0.7 }),
];

/** A rock that floats beside the road, with something on its lawn. */
export const islet = (crown: readonly Part[]): Part[] => [
  part('cone', '#c98a58', [9, 9, 9], [0, -5, 0], { turn: [Math.PI, 0, 0], glow: 0.2 }),
  part('drum', '#62c463', [9.4, 0.9, 9.4], [0, -0.3, 0]),
  ...crown,
];

export const BRAZIER: Part[] = [
  part('drum', SAND, [1.6, 6, 1.6], [0, 3, 0], WARM),
  part('drum', LAPIS, [1.75, 0.6, 1.75], [0, 4.6, 0], WARM),
  part('cone', GOLD, [3.2, 1.6, 3.2], [0, 6.2, 0], { turn: [Math.PI, 0, 0], glow: 0.3 }),
  part('gem', '#ff7a1a', [2, 3.6, 2], [0, 7.8, 0], { glow: 1 }),
];
