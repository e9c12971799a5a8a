/** The four skies, and a model for each kind of pad. A pad's top is at y = 0. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { PI, range } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { ringOf } from '../../kits/outdoors/view/plants';
import { SKIES, type Skyscape } from '../../kits/outdoors/view/skies';
import { type PadKind, SIZES } from '../course';

export interface Realm {
  sky: Skyscape;
  turf: string;
  rock: string;
  leaf: string;
  /** Far below. */
  deep: string;
}

export const REALMS: readonly Realm[] = [
  { sky: SKIES.noon, turf: '#74d644', rock: '#c08a5c', leaf: '#2fae5a', deep: '#3fa0f0' },
  { sky: SKIES.sunset, turf: '#ffb8d9', rock: '#a9709c', leaf: '#ff7ab8', deep: '#8f6ad6' },
  { sky: SKIES.alpine, turf: '#b8ecc9', rock: '#7f8fc2', leaf: '#2a9f8a', deep: '#4f86d9' },
  { sky: SKIES.night, turf: '#8a7af5', rock: '#4f468f', leaf: '#4de6d0', deep: '#16205c' },
];

const UPSIDE_DOWN = { turn: [PI, 0, 0] } as const;
const SOFT = { glow: 0.3 };

function slab(kind: PadKind, color: string, thickness = 0.5, glow = 0.1): Part {
  const [length, width] = SIZES[kind];
  return part('box', color, [2 * length, thickness, 2 * width], [0, -thickness / 2, 0], { glow });
}

function island(kind: PadKind, turf: string, rock: string): Part[] {
  const [length, width] = SIZES[kind];
  return [
    slab(kind, turf, 0.3),
    part('box', lighten(turf, 0.18), [2 * length - 0.6, 0.04, 2 * width - 0.6], [0, 0, 0], {
      glow: 0.1,
    }),
    part('box', rock, [2 * length - 0.2, 0.7, 2 * width - 0.2], [0, -0.62, 0], SOFT),
    part(
      'pyramid',
      darken(rock, 0.12),
      [2 * length - 0.3, 1.5 * length, 2 * width - 0.3],
      [0, -0.95 - 0.75 * length, 0],
      { ...UPSIDE_DOWN, ...SOFT },
    ),
    ...range(Math.round(3 * width)).map((tuft) =>
      part(
        'pebble',
        turf,
        [0.3, 0.5 + 0.2 * (tuft % 2), 0.75],
        [0.05 - length, -0.3, 0.4 - width + 0.64 * tuft],
        SOFT,
      ),
    ),
    ...paired(
      part('rock', darken(rock, 0.2), 0.5 * length, [-0.55 * length, -1.3, 0.45 * width], SOFT),
    ),
  ];
}

function planks(kind: PadKind, color: string): Part[] {
  const [length, width] = SIZES[kind];
  const count = Math.round(3 * length);
  return range(count).map((plank) =>
    part(
      'box',
      darken(color, 0.1 * (plank % 2)),
      [(2 * length) / count - 0.05, 0.3, 2 * width],
      [length * ((2 * plank + 1) / count - 1), -0.15, 0],
      { glow: 0.15 },
    ),
  );
}

const floats = (color: string): Part[] =>
  paired(...[-0.9, 0.9].map((x) => part('pebble', color, 1.5, [x, -0.95, 0.9], SOFT)));

export function padsOf({ turf, rock, leaf }: Realm): Record<PadKind, Part[]> {
  const blooms = (reach: number): Part[] =>
    paired(
      part('rock', leaf, [0.6, 0.5, 0.6], [reach, 0.15, reach]),
      part('gem', '#fff3a8', 0.24, [reach - 0.2, 0.4, reach], { glow: 0.8 }),
    );
  return {
    island: [...island('island', turf, rock), ...blooms(1.65)],
    flag: [
      ...island('flag', turf, rock),
      ...blooms(2.2),
      part('drum', '#fff6e0', [2.6, 0.08, 2.6]),
      part('post', '#ffffff', [0.14, 3, 0.14], [1.4, 1.5, -2.2], SOFT),
    ],
    home: [
      ...island('home', turf, rock),
      ...blooms(-2.9),
      ...range(24).map((tile) =>
        part(
          'box',
          (tile + Math.floor(tile / 8)) % 2 ? '#ffffff' : '#35324a',
          [0.7, 0.08, 0.7],
          [0.7 * Math.floor(tile / 8) - 2, 0, 0.7 * ((tile % 8) - 3.5)],
        ),
      ),
    ],
    stone: island('stone', '#e6e0f0', rock),
    plank: planks('plank', '#e6b06a'),
    drum: [
      part('drum', '#fff3dc', [3.1, 0.2, 3.1], [0, -0.1, 0], SOFT),
      part('drum', '#f0384a', [3.2, 1.2, 3.2], [0, -0.7, 0], SOFT),
      part('drum', '#ff8a8a', [1.2, 0.04, 1.2]),
      ...ringOf(10, (x, z) =>
        part('gem', '#ffd23f', [0.3, 1, 0.3], [1.58 * x, -0.7, 1.58 * z], { glow: 0.6 }),
      ),
    ],
    raft: [...planks('raft', '#f0b86a'), ...floats('#ff7a3d')],
    lift: [...planks('lift', '#7ad0ff'), ...floats('#ffd23f')],
    ferry: [
      ...planks('ferry', '#fff0d9'),
      part('pyramid', '#1f8fff', [4.2, 1.8, 3.4], [0, -1.1, 0], { ...UPSIDE_DOWN, ...SOFT }),
      ...paired(part('gem', '#ffffff', [1.6, 0.15, 2.2], [0, -0.5, 2.1], SOFT)),
    ],
    cloud: [
      part('cushion', '#ffffff', [3.2, 0.8, 3.2], [0, -0.4, 0], SOFT),
      ...ringOf(8, (x, z) =>
        part('pebble', '#eef0ff', [1.4, 1, 1.4], [1.4 * x, -0.5, 1.4 * z], { glow: 0.4 }),
      ),
    ],
    sweeper: [...island('sweeper', '#ffe0a8', rock), part('ring', '#f0663a', [6.6, 0.6, 6.6])],
    lantern: [
      slab('lantern', '#ffc94d', 1, 0.7),
      part('box', '#e0442f', [3.5, 0.16, 3.5], [0, -0.95, 0], SOFT),
      part('drum', '#fff3b8', [2, 0.05, 2], [0, 0, 0], { glow: 0.7 }),
      ...paired(
        ...[-1.65, 1.65].map((x) =>
          part('box', '#e0442f', [0.2, 1.06, 0.2], [x, -0.5, 1.65], SOFT),
        ),
      ),
    ],
    belt: [
      slab('belt', '#4a4666', 0.6),
      ...paired(
        part('drum', '#ffb81f', [0.7, 4.5, 0.7], [0, -0.33, 2.1], { turn: [0, 0, PI / 2] }),
      ),
    ],
    ice: [
      slab('ice', '#8fe0ff', 0.7, 0.35),
      ...[-0.8, 0.2].map((z) =>
        part('box', '#ffffff', [2, 0.03, 0.14], [0, 0, z], { turn: [0, 0.7, 0], glow: 0.8 }),
      ),
      ...range(5).map((icicle) =>
        part('cone', '#c9f2ff', [0.6, 1 + (icicle % 2), 0.6], [-1.8, -1.1, 0.8 * (icicle - 2)], {
          ...UPSIDE_DOWN,
          glow: 0.5,
        }),
      ),
    ],
  };
}

export const PROPS = {
  broom: [
    part('drum', '#a9713c', [0.24, 6, 0.24], [0, 0.35, 0], { turn: [0, 0, PI / 2], glow: 0.3 }),
    part('pebble', '#7a3fd6', 0.8, [0, 0.3, 0]),
    ...[-1, 1].map((end) =>
      part('cone', '#f0384a', [0.7, 1.5, 0.7], [2.5 * end, 0.35, 0], {
        turn: [0, 0, (end * PI) / 2],
        glow: 0.4,
      }),
    ),
  ],
  chevron: paired(
    part('box', '#ffd23f', [0.16, 0.04, 1.5], [0, 0.01, 0.6], { turn: [0, -0.5, 0], glow: 0.6 }),
  ),
  pennant: [
    part('pyramid', '#1fd66a', [0.9, 1.4, 0.06], [0.7, 0, 0], { turn: [0, 0, -PI / 2], glow: 0.5 }),
  ],
  drop: [
    part('pebble', '#3fc2ff', 0.5, [0, 0, 0], { glow: 0.6 }),
    part('cone', '#7fdcff', [0.42, 0.45, 0.42], [0, 0.32, 0], { glow: 0.7 }),
  ],
  star: range(5).map((ray) =>
    part(
      'gem',
      '#ffcf1f',
      [0.4, 1, 0.55],
      [0, 0.27 * Math.cos(0.4 * PI * ray), 0.27 * Math.sin(0.4 * PI * ray)],
      { turn: [0.4 * PI * ray, 0, 0], glow: 0.65 },
    ),
  ),
  swirl: [
    part('ring', '#ffffff', [4.4, 1, 4.4], [0, 0, 0], { glow: 1 }),
    ...ringOf(3, (x, z) =>
      part('gem', '#9cff7a', [0.5, 0.2, 0.5], [1.5 * x, 0.4 * x, 1.5 * z], { glow: 0.8 }),
    ),
  ],
  ember: [part('ring', '#e0442f', [3.6, 1, 3.6], [0, -0.1, 0], { glow: 0.6 })],
} satisfies Record<string, Part[]>;
