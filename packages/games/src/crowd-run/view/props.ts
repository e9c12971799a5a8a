/** The lands, the causeway through them, and the traps on it. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { PI, range, TAU } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { cottage } from '../../kits/outdoors/view/buildings';
import { crystals, pine, snag, stones, tree } from '../../kits/outdoors/view/plants';
import { SKIES, type Skyscape } from '../../kits/outdoors/view/skies';
import { HALF_ROAD } from '../crowd';

export interface Land {
  sky: Skyscape;
  water: string;
  road: string;
  turf: string;
  troll: readonly [skin: string, hair: string];
  growth: Part[][];
}

export const LANDS: readonly Land[] = [
  {
    sky: SKIES.alpine,
    water: '#25b5d9',
    road: '#f5e3b8',
    turf: '#6cc94a',
    troll: ['#6fae6a', '#2f7f3f'],
    growth: [pine('#1f8f5c'), tree('#4fbf4a'), cottage('#c9443a', '#5cae4a')],
  },
  {
    sky: SKIES.dawn,
    water: '#4f8fd6',
    road: '#f5dcc0',
    turf: '#d9b23f',
    troll: ['#b08a6a', '#f0662e'],
    growth: [tree('#f0662e'), tree('#ffb81f'), stones('#9a93a8')],
  },
  {
    sky: SKIES.night,
    water: '#2f6fc2',
    road: '#dfeaff',
    turf: '#f4f8ff',
    troll: ['#7fb8f0', '#ffffff'],
    growth: [pine('#2a7f7a', '#ffffff'), crystals('#8ae6ff'), cottage('#a9713c', '#ffffff')],
  },
  {
    sky: SKIES.sunset,
    water: '#ff6a1f',
    road: '#cdb8c2',
    turf: '#4a3850',
    troll: ['#9a5cb8', '#ffc233'],
    growth: [snag('#2f2238'), crystals('#ff5d7a'), stones('#5a4660')],
  },
];

export const SLAB_METRES = 3;
const WOOD = '#a9713c';

export function slabOf({ road, turf }: Land): Part[] {
  return [
    part('box', darken(road, 0.2), [SLAB_METRES, 2, 2 * HALF_ROAD + 0.6], [0, -1.04, 0]),
    ...range(2).flatMap((course) =>
      range(4).map((stone) =>
        part(
          'box',
          darken(road, ((stone + course) % 2) * 0.05),
          [1.44, 0.1, 2.19],
          [course * 1.5 - 0.75, -0.05, (stone - 1.5) * 2.25],
        ),
      ),
    ),
    ...paired(
      part('box', turf, [SLAB_METRES, 0.4, 0.6], [0, 0, HALF_ROAD + 0.4]),
      part('post', WOOD, [0.3, 1, 0.3], [0, 0.5, HALF_ROAD + 0.4]),
      part('box', lighten(WOOD, 0.3), [SLAB_METRES, 0.12, 0.1], [0, 0.7, HALF_ROAD + 0.4]),
    ),
  ];
}

export const isletOf = ({ turf }: Land): Part[] => [
  part('boulder', '#8a8398', [11, 4, 10], [0, -2, 0]),
  part('drum', turf, [9.4, 0.6, 8.8], [0, -0.2, 0]),
];

export const GATE_POST = [
  part('drum', WOOD, [0.36, 4.2, 0.36], [0, 2.1, 0], { glow: 0.2 }),
  part('rock', '#ffd23f', 0.56, [0, 4.35, 0], { glow: 0.5 }),
  part('drum', '#8a8398', [0.6, 0.3, 0.6], [0, 0.15, 0]),
];

/** Each is a metre long, to be stretched across its gate. */
export const bannerOf = (color: string): Part[] => [
  part('box', color, [1, 1.7, 0.12], [0, 3.15, 0], { glow: 0.75 }),
  part('box', '#ffffff', [1, 0.12, 0.16], [0, 2.3, 0], { glow: 0.8 }),
];
export const veilOf = (color: string): Part[] => [
  part('box', color, [1, 2.3, 0.04], [0, 1.15, 0], { glow: 1 }),
];

/** Each is centred on the part of the road that it sweeps. */
export const TRAP_MODELS = {
  stakes: [
    part('box', '#7a2f3a', [1.7, 0.16, 4.4]),
    ...range(13).map((stake) =>
      part(
        'cone',
        stake % 2 ? '#f0384a' : '#fff3dc',
        [0.5, 1.7, 0.5],
        [(stake % 2) * 0.8 - 0.4, 0.8, (stake - 6) * 0.33],
        { turn: [0, 0, 0.3], glow: 0.3 },
      ),
    ),
  ],
  saw: [
    part('drum', '#cfd8ea', [1.6, 0.12, 1.6], [0, 0, 0], { turn: [0, 0, PI / 2], glow: 0.4 }),
    part('pebble', '#f0384a', [0.4, 0.6, 0.6], [0, 0, 0], { glow: 0.4 }),
    ...range(10).map((tooth) => {
      const angle = (tooth * TAU) / 10;
      return part(
        'pyramid',
        '#f0384a',
        [0.12, 0.45, 0.45],
        [0, 0.92 * Math.cos(angle), 0.92 * Math.sin(angle)],
        { turn: [angle, 0, 0], glow: 0.4 },
      );
    }),
  ],
  log: [
    part('drum', '#8a5228', [1.3, 3, 1.3], [0, -8.2, 0], { turn: [PI / 2, 0, 0], glow: 0.2 }),
    ...paired(
      part('drum', '#f0384a', [1.4, 0.4, 1.4], [0, -8.2, 1.2], { turn: [PI / 2, 0, 0], glow: 0.4 }),
      part('post', '#f0d9a8', [0.12, 8, 0.12], [0, -4, 0.5], { turn: [-0.12, 0, 0] }),
    ),
  ],
  bridge: [
    ...range(11).map((plank) =>
      part('box', plank % 2 ? '#a9713c' : '#c98f4f', [0.44, 0.24, 3.7], [(plank - 5) * 0.47, 0, 0]),
    ),
    ...paired(
      ...[-2.4, 2.4].flatMap((x) => [
        part('post', WOOD, [0.24, 2.6, 0.24], [x, 1.3, 1.85]),
        part('gem', '#ffd23f', 0.7, [x, 2.7, 1.85], { glow: 0.8 }),
      ]),
    ),
  ],
  rapids: [
    part('box', '#0f4fa8', [4.4, 0.08, 2 * HALF_ROAD + 0.6], [0, 0, 0], { glow: 0.7 }),
    ...range(12).map((wave) =>
      part('pebble', '#dff4ff', [0.4, 0.3, 0.9], [(wave % 3) * 1.5 - 1.5, 0, (wave - 5.5) * 0.75], {
        glow: 0.7,
      }),
    ),
  ],
  geyser: range(9).map((puff) =>
    part(
      'pebble',
      puff % 2 ? '#ff7a3d' : '#ffd23f',
      [1.3, 1.9, 1.5],
      [0, 0.6 + Math.floor(puff / 3) * 0.9, ((puff % 3) - 1) * 1.35],
      { glow: 0.8 },
    ),
  ),
  vents: paired(
    ...[1.05, 2.4, 3.75].map((z) => part('drum', '#4a2a3a', [1.2, 0.2, 1.2], [0, 0.05, z])),
  ),
  groove: [part('box', '#4a3850', [0.4, 0.06, 2 * HALF_ROAD])],
  frame: [
    part('box', WOOD, [0.5, 0.5, 12], [0, 9, 0]),
    ...paired(part('post', WOOD, [0.6, 11, 0.6], [0, 3.6, 5.7])),
  ],
} satisfies Record<string, Part[]>;

export const TROLL_GATE = [
  ...paired(
    part('boulder', '#8a8398', [5, 13, 4.5], [0, 4, 6]),
    part('cone', '#ffb81f', [1, 1.8, 1], [-2.6, 5, 5.4], { glow: 1 }),
  ),
  part('boulder', '#9a93a8', [5, 4, 16], [0, 10.5, 0]),
];
