/** The pictures behind the stickers, in hundredths of their width and height. */
import { createRng, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  shape,
  star,
} from '@playloft/engine/stage';
import type { Sticker } from '../../kits/stickers/names';
import { drawPlain, STICKER_UNITS } from '../../kits/stickers/view/art';
import type { SceneName } from '../scenes';
import { pointIn, stickerSizeIn } from './layout';

/** A line has a width. Anything else is filled. */
type Layer = [color: string, path: string, width?: number];

interface Backdrop {
  sky: [top: string, foot: string];
  specks: 'clouds' | 'bubbles' | 'snow' | 'stars' | 'confetti';
  layers: Layer[];
  /** Small and faceless, so that they are not taken for stickers. */
  props: [Sticker, x: number, y: number][];
}

const FAR_HILLS = 'M0 56Q20 42 44 54T100 48V100H0z';
const NEAR_HILLS = 'M0 70Q30 58 60 68T100 64V100H0z';
const FENCE = `M0 60H100M0 64H100${range(17)
  .map((post) => `M${2 + 6 * post} 57v10`)
  .join('')}`;
const flags = (first: number): string =>
  range(4)
    .map((flag) => `M${first + 26 * flag} 4h9l-4.5 8z`)
    .join('');

const BACKDROPS: Record<SceneName, Backdrop> = {
  garden: {
    sky: ['#a5dcff', '#eefaff'],
    specks: 'clouds',
    layers: [
      ['#c3eeb0', FAR_HILLS],
      ['#ffffff', FENCE, 1.6],
      ['#9fe08f', NEAR_HILLS],
      ['#ffe9bd', 'M38 100Q50 84 70 82T100 74V88Q76 90 68 100z'],
    ],
    props: [
      ['tree', 88, 51],
      ['toadstool', 9, 88],
      ['flower', 52, 70],
      ['flower', 26, 92],
    ],
  },
  farm: {
    sky: ['#ffd9b8', '#fff6d9'],
    specks: 'clouds',
    layers: [
      ['#f7dd7e', FAR_HILLS],
      ['#b4e391', 'M0 60Q40 52 100 56V100H0z'],
      ['#dcae7e', FENCE, 1.3],
      ['#9bd97f', NEAR_HILLS],
      ['#d9b48c', 'M28 90Q30 82 48 83T68 91 46 98 28 90z'],
    ],
    props: [
      ['tree', 46, 47],
      ['tree', 94, 45],
      ['flower', 10, 86],
      ['flower', 20, 92],
    ],
  },
  'under-the-sea': {
    sky: ['#ffeccb', '#ffffff'],
    specks: 'bubbles',
    layers: [
      ['#9fe6f2', 'M0 23q6-4 12 0t13 0 12 0 13 0 12 0 13 0 12 0 13 0V100H0z'],
      ['#7fd3ee', 'M0 46Q25 38 50 46T100 44V100H0z'],
      ['#6cbfea', NEAR_HILLS],
      ['#4fc79a', 'M4 92q-4-8 0-14t0-16M36 94q-3-6 0-11M95 90q4-8 0-14t0-14', 2.4],
      ['#ffa3bd', 'M60 94v-10m0 6l-4-5m4 3l4-4', 2],
      ['#ffe9bd', 'M0 90Q25 84 50 91T100 88V100H0z'],
    ],
    props: [
      ['sun', 12, 10],
      ['star', 46, 95],
    ],
  },
  town: {
    sky: ['#b8d9ff', '#ffeef5'],
    specks: 'clouds',
    layers: [
      ['#d5cdf5', 'M0 64V42h9V34h11v14h7V38h10v8h22V36h10v-6h9v14h10V36h12V64z'],
      ['#fff6d9', 'M13 39h3M13 45h3M30 43h3M3 48h3M72 36h3M62 42h3M92 42h3', 2],
      ['#aee59b', 'M0 60H100V100H0z'],
      ['#fff1dc', 'M0 70H100V98H0z'],
      ['#b6b4d1', 'M0 73H100V95H0z'],
      ['#ffffff', 'M2 84h8M20 84h8M38 84h8M56 84h8M74 84h8M92 84h8', 1.2],
    ],
    props: [
      ['house', 9, 59],
      ['tree', 23, 60],
      ['flower', 66, 63],
    ],
  },
  jungle: {
    sky: ['#c6f2cf', '#fbffd9'],
    specks: 'clouds',
    layers: [
      ['#a9e3ae', 'M0 50q8-14 18-4 10-12 22 0 12-10 22 2 10-14 22-4 8-8 16 0V100H0z'],
      ['#d3a679', 'M2 0V72M98 0V72M2 38Q16 40 36 35M98 32Q84 34 68 31', 4],
      ['#8ad68c', NEAR_HILLS],
      ['#4fb87a', 'M44 4q4 10 0 20M58 4q-3 6 0 12', 1],
      ['#62c784', 'M0 0H100V12q-8 6-14-3-10 6-18-2-9 6-18 0-9 7-18 1-9 7-17 2-7 8-15 4z'],
      ['#4fb87a', 'M0 100V80q8 4 7 14 4-8 12-8-2 8-5 14z'],
    ],
    props: [
      ['flower', 26, 90],
      ['toadstool', 52, 65],
    ],
  },
  'snow-day': {
    sky: ['#8f9be8', '#f5d5f0'],
    specks: 'snow',
    layers: [
      ['#b9bff2', 'M0 56L14 36 30 52 52 30 72 52 88 38 100 50V100H0z'],
      ['#ffffff', 'M52 30l8 9-5-1-3 4-3-4-5 0zM14 36l6 6-6 2-4-2z'],
      ['#e1ebff', 'M0 60Q40 52 100 58V100H0z'],
      ['#f9fcff', NEAR_HILLS],
      ['#bfe7fb', 'M68 90Q70 82 86 83T98 91 82 97 68 90z'],
    ],
    props: [
      ['fir', 6, 56],
      ['fir', 52, 53],
      ['fir', 95, 60],
    ],
  },
  space: {
    sky: ['#3d3585', '#8a6fd1'],
    specks: 'stars',
    layers: [
      ['#ffffff14', 'M0 40Q40 10 100 26V44Q50 26 0 60z'],
      ['#f5c9e8', 'M0 84Q50 64 100 84V100H0z'],
      [
        '#e0a6d6',
        'M6 92a6 2.5 0 1 0 12 0 6 2.5 0 1 0-12 0M45 93a7 3 0 1 0 14 0 7 3 0 1 0-14 0M84 90a5 2 0 1 0 10 0 5 2 0 1 0-10 0',
      ],
    ],
    props: [],
  },
  party: {
    sky: ['#ffe0ee', '#fff3dc'],
    specks: 'confetti',
    layers: [
      ['#b99cf7', 'M0 4H100', 0.7],
      ['#ff9db0', flags(1)],
      ['#8fd8f7', flags(14)],
      ['#f2cf9f', 'M0 80H100V100H0z'],
      ['#d9a877', 'M10 72V86M90 72V86', 3],
      [
        '#a6e6d2',
        'M5 67H95L97 76q-6 4-12 0-6 4-12 0-6 4-11 0-6 4-12 0-6 4-12 0-5 4-11 0-6 4-12 0-6 4-12 0z',
      ],
    ],
    props: [
      ['present', 8, 92],
      ['present', 91, 92],
    ],
  },
};

const CLOUD = 'M-9 3C-14 3-13-3-8-2-7-8 1-8 3-3 9-6 13 3 7 3z';
const CONFETTI = ['#ff9db0', '#8fd8f7', '#ffd84d', '#b99cf7'];

function drawSpecks(pen: Pen, area: Rect, specks: Backdrop['specks']): void {
  const rng = createRng(12);
  const spotBetween = (top: number, foot: number): Vec =>
    pointIn(area, { x: rng.range(0, 100), y: rng.range(top, foot) });
  const painters: Record<
    Backdrop['specks'],
    [count: number, top: number, foot: number, paint: () => void]
  > = {
    clouds: [5, 12, 38, () => placed(pen, { scale: 2 }, () => shape(pen, CLOUD, '#ffffffa0'))],
    bubbles: [
      26,
      28,
      85,
      () => disc(pen, ORIGIN, 3.5, { fill: '#ffffff30', stroke: '#ffffffa0', width: 1 }),
    ],
    snow: [70, 0, 75, () => disc(pen, ORIGIN, 1.8, '#ffffffd0')],
    stars: [60, 0, 70, () => star(pen, ORIGIN, 3.2, '#fff6d9', { points: 4, waist: 0.35 })],
    confetti: [50, 12, 64, () => star(pen, ORIGIN, 3.4, lighten(rng.pick(CONFETTI), 0.2))],
  };
  const [count, top, foot, paint] = painters[specks];
  for (let made = 0; made < count; made += 1)
    placed(pen, { ...spotBetween(top, foot), scale: rng.range(0.6, 1.4) }, paint);
}

export function drawScenery(pen: Pen, area: Rect, scene: SceneName): void {
  const { sky, specks, layers, props } = BACKDROPS[scene];
  box(pen, area, 0, downward(pen, { ...area, height: area.height * 0.7 }, sky));
  placed(
    pen,
    { x: area.x, y: area.y, scale: { x: area.width / 100, y: area.height / 100 } },
    () => {
      for (const [color, path, width] of layers)
        shape(pen, path, width ? { stroke: color, width } : color);
    },
  );
  drawSpecks(pen, area, specks);
  const scale = (0.42 * stickerSizeIn(area)) / STICKER_UNITS;
  for (const [sticker, x, y] of props)
    placed(pen, { ...pointIn(area, { x, y }), scale }, () => drawPlain(pen, sticker));
}
