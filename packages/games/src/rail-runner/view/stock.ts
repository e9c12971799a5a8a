/** What stands on the line. Each begins at x = 0, and what is long is `MODEL_METRES` long. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { PI, range } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { eyes } from '../../kits/figures/view/folk';
import { type Kind, LANE_METRES, type Prize, ROOF_METRES } from '../line';

export const MODEL_METRES = 8;
const IRON = '#35324a';
const ON_SIDE = { turn: [PI / 2, 0, 0] } as const;
const FACING = { turn: [0, 0, PI / 2] } as const;

export function carriage(paint: string, lamp = '#ff5d5d'): Part[] {
  const glass = { glow: 0.7 };
  return [
    part('box', paint, [7.7, 2, 2.05], [4, 1.4, 0], { glow: 0.25 }),
    part('cushion', lighten(paint, 0.72), [7.95, 0.6, 2.15], [4, ROOF_METRES - 0.3, 0]),
    part('box', lighten(paint, 0.4), [6.6, 0.06, 0.7], [4, ROOF_METRES, 0]),
    part('box', '#fff3dc', [7.74, 0.16, 2.09], [4, 1.2, 0], { glow: 0.3 }),
    part('box', IRON, [8, 0.35, 1.9], [4, 0.45, 0]),
    ...range(4).map((pane) =>
      part('box', '#bfeaff', [1.15, 0.68, 2.1], [1.45 + 1.7 * pane, 1.8, 0], glass),
    ),
    ...[1.3, 6.7].map((x) => part('post', IRON, [0.8, 2.1, 0.8], [x, 0.35, 0], ON_SIDE)),
    ...paired(
      part('box', '#274a7a', [7.76, 0.66, 0.72], [4, 1.8, 0.43], glass),
      part('gem', lamp, [0.2, 0.4, 0.4], [0.12, 0.88, 0.65], { glow: 1 }),
    ),
  ];
}

const stripes = (y: number, height: number, color: string): Part[] =>
  range(5).map((band) =>
    part('box', band % 2 ? '#ffffff' : color, [0.16, height, 0.42], [0.25, y, 0.42 * (band - 2)], {
      glow: 0.45,
    }),
  );

export const STOCK: Record<Exclude<Kind, 'carriage'>, Part[]> = {
  express: [
    ...carriage('#e81f4f', '#fff6a8'),
    part('pyramid', '#ffc61f', [1.4, 0.9, 2.1], [0, 0.45, 0], { glow: 0.4 }),
    part('pebble', '#fffbe0', [0.3, 0.6, 0.6], [0, 2.35, 0], { glow: 1 }),
  ],
  ramp: [
    ...range(9).map((plank) =>
      part(
        'box',
        plank % 2 ? '#e0a55c' : '#f0bd78',
        [0.93, 0.16, 2.05],
        [(plank + 0.5) * 0.89, (plank + 0.3) * 0.3, 0],
        { turn: [0, 0, 0.325] },
      ),
    ),
    ...paired(
      ...[3.4, 5.6, 7.7].map((x) =>
        part('box', '#8a5a34', [0.22, x * 0.32, 0.22], [x, x * 0.16, 0.9]),
      ),
      ...[2, 4, 6].map((x) =>
        part('box', '#1fb85a', [0.9, 0.1, 0.2], [x, x * 0.3375 + 0.03, 0.27], {
          turn: [0, 0.75, 0.24],
          glow: 0.6,
        }),
      ),
    ),
  ],
  hurdle: [
    ...stripes(0.72, 0.42, '#f02f3f'),
    ...paired(part('pyramid', '#f5f0e6', [0.7, 1, 0.2], [0.3, 0.45, 0.85])),
  ],
  beam: [
    ...stripes(1.5, 0.4, '#1f6ff0'),
    part('box', '#1f6ff0', [0.14, 0.9, 2.1], [0.25, 2.15, 0], { glow: 0.4 }),
    part('pyramid', '#ffffff', [0.1, 0.6, 0.9], [0.14, 2.12, 0], { turn: [PI, 0, 0], glow: 0.9 }),
    ...paired(
      part('post', IRON, [0.16, 2.7, 0.16], [0.25, 1.35, 1.08]),
      part('gem', '#ffc61f', 0.36, [0.25, 2.8, 1.08], { glow: 1 }),
    ),
  ],
  barrel: [
    part('drum', '#19c2b0', [1, 1.7, 1], [0, 0, 0], { ...ON_SIDE, glow: 0.2 }),
    part('box', '#0e8a80', [1.02, 0.1, 1.66]),
    ...paired(part('drum', '#ffffff', [1.06, 0.14, 1.06], [0, 0, 0.55], ON_SIDE)),
  ],
  sheep: [
    ...[-0.3, 0.25].map((x) =>
      part('boulder', '#ffffff', [1, 0.85, 0.9], [x, 0.7, 0], { glow: 0.35 }),
    ),
    part('pebble', '#4a4260', [0.55, 0.48, 0.44], [0.82, 0.85, 0]),
    ...eyes([0.92, 0.98, 0.15], 0.17),
    ...paired(
      ...[-0.4, 0.35].map((x) => part('post', '#4a4260', [0.15, 0.5, 0.15], [x, 0.2, 0.22])),
    ),
  ],
  pit: [
    part('box', '#1c0f1e', [2.6, 0.3, 2.25], [1.3, 0.03, 0], { glow: 1 }),
    part('box', '#6b3324', [0.3, 0.32, 2.25], [2.5, 0.03, 0]),
    ...range(5).map((band) =>
      part(
        'box',
        band % 2 ? IRON : '#ffd23f',
        [0.25, 0.42, 0.45],
        [-0.1, 0.03, 0.45 * (band - 2)],
        { glow: 0.5 },
      ),
    ),
  ],
  spring: [
    part('drum', IRON, [1.5, 0.3, 1.5], [1.3, 0.15, 0]),
    part('drum', '#1fd66a', [2.1, 0.14, 2.1], [1.3, 0.38, 0], { glow: 0.6 }),
    part('pyramid', '#ffffff', [0.1, 0.7, 0.8], [1.3, 0.85, 0], { glow: 1 }),
  ],
};

export const PRIZES: Record<Prize['kind'], Part[]> = {
  coin: [
    part('drum', '#ffb81f', [0.72, 0.12, 0.72], [0, 0, 0], { ...FACING, glow: 0.55 }),
    part('gem', '#fff3a0', [0.26, 0.46, 0.46], [0, 0, 0], { glow: 0.8 }),
  ],
  magnet: [
    part('cushion', '#f02f3f', [0.34, 0.36, 1.1], [0, -0.4, 0], { glow: 0.5 }),
    ...paired(
      part('box', '#f02f3f', [0.32, 0.6, 0.32], [0, 0, 0.39], { glow: 0.5 }),
      part('box', '#ffffff', 0.33, [0, 0.45, 0.39], { glow: 0.6 }),
    ),
  ],
  boots: [
    part('cushion', '#1fd66a', [0.5, 0.85, 0.5], [0, 0.1, -0.22], { glow: 0.5 }),
    part('cushion', '#1fd66a', [0.5, 0.42, 1], [0, -0.2, 0.03], { glow: 0.5 }),
    part('box', '#ffffff', [0.54, 0.14, 1.04], [0, -0.42, 0.03], { glow: 0.6 }),
  ],
  doubler: range(5).map((ray) => {
    const angle = (ray * 2 * PI) / 5;
    return part(
      'gem',
      '#ff6ee6',
      [0.4, 0.95, 0.5],
      [0, 0.25 * Math.cos(angle), 0.25 * Math.sin(angle)],
      { turn: [angle, 0, 0], glow: 0.6 },
    );
  }),
};

/** Three tracks, with their ballast and kerbs. */
export function trackOf(ballast: string, kerb: string): Part[] {
  return [
    part('box', ballast, [MODEL_METRES, 0.2, 8.2], [4, -0.14, 0]),
    ...paired(
      part('box', kerb, [7.9, 0.5, 0.8], [4, 0.1, 4.4]),
      part('box', darken(kerb, 0.2), [0.4, 0.8, 0.9], [0, 0.2, 4.4]),
    ),
    ...[-LANE_METRES, 0, LANE_METRES].flatMap((z) => [
      part('box', darken(ballast, 0.24), [MODEL_METRES, 0.1, 2.05], [4, -0.06, z]),
      ...range(5).map((sleeper) =>
        part('box', '#a87850', [0.5, 0.1, 1.75], [0.8 + 1.6 * sleeper, -0.03, z]),
      ),
      ...[-0.58, 0.58].map((side) =>
        part('box', '#e3e8f5', [MODEL_METRES, 0.12, 0.11], [4, 0.04, z + side]),
      ),
    ]),
  ];
}

/** The wall at the end of a district, with a mouth for each lane. */
export function portalOf(stone: string, lamps: readonly string[]): Part[] {
  return [
    part('box', stone, [3, 9, 30], [2.6, 4.5, 0], { glow: 0.2 }),
    part('box', lighten(stone, 0.4), [3.8, 0.7, 31], [2.6, 9.2, 0]),
    part('pyramid', darken(stone, 0.25), [4, 3.5, 12], [2.6, 11.3, 0]),
    part('drum', '#fff8e6', [2.2, 0.3, 2.2], [1, 7.3, 0], { ...FACING, glow: 0.8 }),
    part('box', IRON, [0.1, 0.9, 0.14], [0.8, 7.7, 0]),
    part('box', IRON, [0.1, 0.14, 0.65], [0.8, 7.3, 0.3]),
    ...lamps.flatMap((lamp, lane) =>
      (
        [
          [lamp, 2.35, 1.05],
          ['#120a24', 1.95, 0.95],
        ] as const
      ).flatMap(([color, width, x]) => [
        part('box', color, [0.2, 3.4, width], [x, 1.7, (lane - 1) * LANE_METRES], { glow: 1 }),
        part('drum', color, [width, 0.2, width], [x, 3.4, (lane - 1) * LANE_METRES], {
          ...FACING,
          glow: 1,
        }),
      ]),
    ),
  ];
}
