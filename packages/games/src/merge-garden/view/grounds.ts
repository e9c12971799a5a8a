/** The eight corners of the garden, each with five features that stand on a strip 360 units wide. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  downward,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shadow,
  type Stops,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { drawHills } from '../../kits/arcade/view/scenery';
import { drawStars, drawWash } from '../../kits/sports/view/horizons';
import { t } from '../messages';
import { AREAS, FEATURES_AN_AREA } from '../state';
import { bloom } from './things';

export const STYLE_COLORS = ['#ff7fa8', '#5fb0f5', '#ffc933'];
const [STONE, WOOD, LEAF] = ['#e8e2d6', '#b9803f', '#45b058'];

const flowersAt = (color: string, ...spots: (readonly [number, number])[]): Layer[] =>
  spots.flatMap(([x, y]) => bloom(x, y, 7, color));

/** Each stands on the origin. */
const MODELS = {
  bench: [
    t('Bench'),
    (paint: string): Layer[] => [
      ['M-22 0V-34M22 0V-34', '#4a4468', 4],
      [slab(-28, -18, 56, 6) + slab(-26, -36, 52, 6) + slab(-26, -28, 52, 6), paint],
    ],
  ],
  bed: [
    t('Flower bed'),
    (paint: string): Layer[] => [
      ['M-32-6Q-20-32 0-26Q20-32 32-6z', LEAF],
      ...flowersAt(paint, [-19, -16], [-6, -24], [8, -17], [20, -20]),
      [slab(-34, -8, 68, 8), '#c9704a'],
    ],
  ],
  arch: [
    t('Rose arch'),
    (paint: string): Layer[] => [
      ['M-22 0V-46Q0-84 22-46V0', '#2f9a4a', 10],
      ...flowersAt(paint, [-22, -14], [-22, -38], [-12, -60], [8, -63], [22, -44], [22, -20]),
    ],
  ],
  tree: [
    t('Fruit tree'),
    (paint: string): Layer[] => [
      ['M-6 0L-4-40H4L6 0z', WOOD],
      ['M-26-36Q-42-56-22-68Q-14-92 8-82Q34-84 32-60Q44-38 20-34z', LEAF],
      [dots(4.5, [-18, -50], [-4, -70], [16, -66], [4, -48], [24, -46]), paint],
    ],
  ],
  fountain: [
    t('Fountain'),
    (paint: string): Layer[] => [
      ['M0-40Q-14-66-24-16M0-40Q14-66 24-16', '#8fe0ff', 3.4],
      ['M-4-12V-30L-15-38H15L4-30V-12z', STONE],
      ['M-32-16H32L27 0H-27z', STONE],
      [slab(-31, -13, 62, 5), paint],
    ],
  ],
  birdhouse: [
    t('Bird house'),
    (paint: string): Layer[] => [
      [slab(-2.5, -40, 5, 40), WOOD],
      ['M-14-40V-58L0-70L14-58V-40z', '#fff6e0'],
      ['M-19-55L0-75L19-55L15-52L0-67L-15-52z', paint],
      [ellipse(0, -52, 4.5), '#4a3030'],
    ],
  ],
  pond: [
    t('Pond'),
    (paint: string): Layer[] => [
      [ellipse(0, -6, 36, 13), STONE],
      [ellipse(0, -7, 31, 9), '#55c4f0'],
      ['M24-10V-36M29-9V-30', '#3f8a42', 2.4],
      ...flowersAt(paint, [-12, -9], [7, -6]),
    ],
  ],
  gazebo: [
    t('Summer house'),
    (paint: string): Layer[] => [
      ['M-26-4V-48M-9-4V-48M9-4V-48M26-4V-48M-26-18H26', '#ffffff', 4],
      ['M-36-46Q-10-56 0-78Q10-56 36-46z', paint],
      [slab(-32, -6, 64, 6), STONE],
    ],
  ],
  swing: [
    t('Swing'),
    (paint: string): Layer[] => [
      ['M-30 0L-22-62H22L30 0', WOOD, 5],
      ['M-10-60V-18M10-60V-18', '#fff6e0', 2],
      [slab(-15, -19, 30, 6), paint],
    ],
  ],
  lamp: [
    t('Lamp'),
    (paint: string): Layer[] => [
      ['M0 0V-54M-7 0H7', '#4a4468', 4],
      ['M-7-52L-10-68H10L7-52z', '#fff3a0'],
      ['M-13-68L0-80L13-68z', paint],
    ],
  ],
} as const;

type Model = keyof typeof MODELS;

export const CORNERS: readonly {
  name: string;
  sky: Stops;
  grass: string;
  models: readonly Model[];
}[] = [
  {
    name: t('Front Gate'),
    sky: ['#6cc4ff', '#e6f8ff'],
    grass: '#84d060',
    models: ['arch', 'bed', 'bench', 'lamp', 'tree'],
  },
  {
    name: t('Orchard'),
    sky: ['#8fd0f5', '#fff6d0'],
    grass: '#a5d055',
    models: ['tree', 'swing', 'birdhouse', 'tree', 'tree'],
  },
  {
    name: t('Lily Pond'),
    sky: ['#7fb8f0', '#e0fff6'],
    grass: '#5fc483',
    models: ['pond', 'bench', 'bed', 'tree', 'gazebo'],
  },
  {
    name: t('Rose Walk'),
    sky: ['#ffb0c8', '#fff3e6'],
    grass: '#7fc46a',
    models: ['arch', 'bed', 'bed', 'arch', 'arch'],
  },
  {
    name: t('Fountain Court'),
    sky: ['#4fa8f0', '#ffffff'],
    grass: '#e6d3a8',
    models: ['fountain', 'bench', 'bench', 'lamp', 'lamp'],
  },
  {
    name: t('Bird Meadow'),
    sky: ['#ffc477', '#fff9d8'],
    grass: '#c4cc55',
    models: ['swing', 'pond', 'bed', 'birdhouse', 'birdhouse'],
  },
  {
    name: t('Sunset Terrace'),
    sky: ['#7a55c9', '#ffa878'],
    grass: '#c99a78',
    models: ['gazebo', 'bed', 'fountain', 'lamp', 'arch'],
  },
  {
    name: t('Moon Garden'),
    sky: ['#141850', '#5f55b0'],
    grass: '#3f8f7f',
    models: ['fountain', 'pond', 'bed', 'gazebo', 'tree'],
  },
];

/** Shares of the scene, across and down. */
const PLACES = [
  [0.5, 0.74],
  [0.2, 0.93],
  [0.8, 0.93],
  [0.17, 0.62],
  [0.83, 0.62],
] as const;

export function modelOf(feature: number): (typeof MODELS)[Model] {
  return MODELS[
    at(at(CORNERS, Math.floor(feature / FEATURES_AN_AREA)).models, feature % FEATURES_AN_AREA)
  ];
}

export function placeOf(scene: Rect, feature: number): Vec & { scale: number } {
  const [across, down] = at(PLACES, feature % FEATURES_AN_AREA);
  return {
    x: scene.x + across * scene.width,
    y: scene.y + down * scene.height,
    scale: Math.min(scene.width / 215, scene.height / 170),
  };
}

export function drawCorner(pen: Pen, scene: Rect, corner: number): void {
  const { sky, grass } = at(CORNERS, corner);
  const { x } = centreOf(scene);
  const horizon = scene.y + 0.48 * scene.height;
  drawWash(pen, scene, sky);
  if (corner === AREAS - 1) drawStars(pen, { ...scene, height: scene.height / 2 });
  placed(pen, { x, y: horizon, scale: scene.height / 300 }, () =>
    drawLayers(pen, [
      ['M-80 0V-56H-30V-72H30V-56H80V0z', '#f6e2c8'],
      ['M-88-56L-70-80H-30V-56zM88-56L70-80H30V-56zM-38-72L0-106L38-72z', '#c9604f'],
      [
        [-68, -48, -8, 36, 56].map((left) => slab(left, left === -8 ? -64 : -46, 14, 18)).join(''),
        '#9fd8f5',
      ],
    ]),
  );
  drawHills(pen, rect(scene.x, horizon - 22, scene.width, 60), darken(LEAF, 0.15), 6, 9);
  box(
    pen,
    rect(scene.x, horizon + 8, scene.width, scene.height),
    0,
    downward(pen, scene, [grass, grass, darken(grass, 0.12)]),
  );
  polygon(
    pen,
    [
      xy(x - 12, horizon + 8),
      xy(x + 12, horizon + 8),
      xy(x + 46, scene.y + scene.height),
      xy(x - 46, scene.y + scene.height),
    ],
    '#f6e6c0',
  );
}

/** With no style it is still a grey ruin under brambles. */
export function drawFeature(pen: Pen, feature: number, style: number | undefined): void {
  shadow(pen, xy(4, 0), 36, 8, 0.35);
  drawLayers(
    pen,
    modelOf(feature)[1](at(STYLE_COLORS, style ?? 0)),
    style === undefined ? ['#77708a', 0.85] : undefined,
  );
  if (style === undefined) drawBrambles(pen);
}

export function drawBrambles(pen: Pen): void {
  drawLayers(pen, [
    ['M-22 0Q-30-16-17-21Q-14-35 0-29Q13-37 18-22Q30-16 22 0z', '#66804a'],
    ['M0 0Q-2-16-14-20M0 0Q2-18 12-24M0 0V-14', '#3f5230', 2],
    ['M-21-17l-7-6 9-1zM-3-30l3-8 4 8zM20-18l8-4-4 8z', '#9ab56a'],
    [dots(3, [-12, -9], [10, -12], [-3, -22]), '#7a2f7f'],
  ]);
}
