/** Everyday things, as large as they look to a toy. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { at, PI, range } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { ringOf } from '../../kits/outdoors/view/plants';

const SOFT = { glow: 0.2 };
const LYING = { turn: [0, 0, PI / 2], ...SOFT } as const;
const SPRINKLES = ['#ffffff', '#ffd23f', '#3da5ff'];

/** Twice as many sides as a drum. */
const round = (color: string, across: number, tall: number, y: number): Part[] =>
  [0, PI / 10].map((turn) =>
    part('drum', color, [across, tall, across], [0, y, 0], { turn: [0, turn, 0], ...SOFT }),
  );

export const mug = (color: string, drink: string): Part[] => [
  ...round(color, 12, 11, 5.5),
  ...round('#ffffff', 12.2, 1.4, 7),
  ...round(drink, 10, 0.3, 11),
  part('ring', color, [8, 16, 8], [6.5, 5.6, 0], { turn: [PI / 2, 0, 0], ...SOFT }),
];

export const friedEgg = (): Part[] => [
  ...round('#4d8dff', 24, 0.8, 0.4),
  ...round('#e6f0ff', 20, 0.9, 0.5),
  part('pebble', '#ffffff', [14, 1.4, 11], [-1, 1, -1], { glow: 0.5 }),
  part('dome', '#ffb814', [5, 4, 5], [-1, 1.4, -1], { glow: 0.4 }),
  part('ball', '#b5532b', [11, 2.8, 2.8], [1, 2, 6], SOFT),
];

export const doughnut = (icing: string): Part[] => [
  ...ringOf(9, (x, z, angle) =>
    part('pebble', '#e0a058', [5, 4, 6.4], [3.8 * x, 2, 3.8 * z], { turn: [0, angle, 0], ...SOFT }),
  ),
  ...ringOf(9, (x, z, angle) =>
    part('pebble', icing, [4.5, 3, 6.4], [3.8 * x, 2.9, 3.8 * z], {
      turn: [0, angle, 0],
      glow: 0.35,
    }),
  ),
  ...ringOf(11, (x, z, angle, index) =>
    part('box', at(SPRINKLES, index % 3), [1.1, 0.3, 0.3], [3.8 * x, 4.35, 3.8 * z], {
      turn: [0, 3 * angle, 0],
      glow: 0.6,
    }),
  ),
];

export const fruit = (color: string, across: number, y = across / 2): Part[] => [
  part('ball', color, across, [0, y, 0], SOFT),
  part(
    'gem',
    '#3fae4a',
    [across / 2.4, across / 9, across / 4],
    [across / 8, y + across / 2, 0],
    SOFT,
  ),
];

export const spoon = (): Part[] => [
  part('box', '#cfd6e6', [15, 0.4, 1.4], [-7, 0.5, 0], SOFT),
  part('ball', '#e6ecf8', [7.5, 1.2, 5], [3, 0.6, 0], SOFT),
];

export const daisy = (petal: string): Part[] => [
  part('post', '#3f9d44', [0.7, 9, 0.7], [0, 4.5, 0]),
  part('pebble', '#ffc21f', [3.2, 1.6, 3.2], [0, 9.3, 0], { glow: 0.4 }),
  ...ringOf(9, (x, z, angle) =>
    part('gem', petal, [5, 0.6, 2.4], [3.2 * x, 9.1, 3.2 * z], { turn: [0, angle, 0], glow: 0.5 }),
  ),
];

export const tuft = (): Part[] =>
  ringOf(6, (x, z, _, index) =>
    part(
      'pyramid',
      index % 2 ? '#58c94d' : '#3aa845',
      [1, 5 + index, 0.5],
      [1.2 * x, 2.5 + index / 2, 1.2 * z],
      { turn: [0.3 * z, 0, -0.3 * x], ...SOFT },
    ),
  );

export const flowerpot = (): Part[] => [
  ...round('#d9703d', 11, 8, 4),
  ...round('#e8854d', 13, 2.4, 9),
  ...round('#5e3d2b', 11, 0.3, 10.2),
  part('boulder', '#4fb857', [8, 5, 8], [0, 11.5, 0], SOFT),
];

export const snail = (): Part[] => [
  part('ball', '#c9783d', [4, 4, 3], [0, 0.4, 0], SOFT),
  part('ball', '#f2b86b', [2.2, 2.2, 3.5], [0, 0.4, 0], SOFT),
  part('ball', '#e6d9a8', [6, 1.6, 2], [0.6, -1.5, 0], SOFT),
  ...paired(
    part('pebble', '#ffffff', 0.9, [3.2, 0.2, 0.5], { glow: 0.6 }),
    part('gem', '#1d1838', 0.55, [3.4, 0.5, 0.5]),
  ),
];

export const pencil = (color: string): Part[] => [
  part('drum', color, [2, 20, 2], [0, 1, 0], LYING),
  part('cone', '#f5d9a8', [2, 3.6, 2], [-11.8, 1, 0], LYING),
  part('cone', '#2b2745', [0.8, 1.4, 0.8], [-13, 1, 0], LYING),
  part('drum', '#d5dcec', [2.1, 1.2, 2.1], [10.4, 1, 0], LYING),
  part('drum', '#ff8fb0', [2, 1.8, 2], [11.8, 1, 0], LYING),
];

export const books = (colors: readonly string[]): Part[] =>
  colors.flatMap((color, index) => {
    const more = { turn: [0, 0.3 * index, 0], ...SOFT } as const;
    return [
      ...[0.2, 3].map((y) =>
        part('box', color, [20 - 2 * index, 0.4, 15 - index], [0, y + 3.2 * index, 0], more),
      ),
      part('box', '#fff6e0', [19 - 2 * index, 2.6, 14 - index], [0, 1.6 + 3.2 * index, 0], more),
      part('box', lighten(color, 0.6), [8, 0.46, 5], [0, 3 + 3.2 * index, 0], more),
    ];
  });

export const brick = (color: string): Part[] => [
  part('cushion', color, [5, 5, 5], [0, 2.5, 0], SOFT),
  ...[-1.1, 0, 1.1].map((pip) =>
    part('gem', '#ffffff', [1.2, 0.4, 1.2], [pip, 5, pip], { glow: 0.6 }),
  ),
];

export const puddle = (color: string): Part[] => [
  part('ball', color, [1.9, 0.07, 1.8], [0, 0.02, 0], { glow: 0.45 }),
  ...ringOf(4, (x, z, _, index) =>
    part('pebble', color, [0.9 - 0.12 * index, 0.06, 0.8], [0.7 * x, 0.02, 0.7 * z], {
      glow: 0.45,
    }),
  ),
  part('pebble', lighten(color, 0.7), [0.5, 0.04, 0.16], [0.2, 0.05, 0.3], { glow: 0.9 }),
];

export const RULER: Part[] = [
  part('box', '#ffd23f', [6.4, 0.3, 6], [0, 0.8, 0], { turn: [0, 0, 0.25], glow: 0.4 }),
  part('box', '#ff8fb0', [1.4, 1.3, 5], [2.4, 0.65, 0], SOFT),
  ...[-1.5, 0.7].flatMap((x) =>
    paired(
      part('box', '#12a85a', [0.7, 0.1, 2.6], [x, 1.05 + 0.255 * x, 0.9], {
        turn: [0, -0.6, 0.25],
        glow: 0.5,
      }),
    ),
  ),
];

/** It blows along +x. */
export const FAN_STAND: Part[] = [
  ...round('#3da5ff', 6, 1, 0.5),
  part('post', darken('#3da5ff', 0.2), [1, 6, 1], [-1, 3, 0]),
  part('ring', '#ffffff', [10, 8, 10], [0, 6, 0], LYING),
];
export const FAN_BLADES: Part[] = range(2).map((blade) =>
  part('pebble', '#7fd6ff', [0.5, 8.4, 2.4], [0, 0, 0], {
    turn: [(blade * PI) / 2, 0, 0],
    glow: 0.4,
  }),
);
