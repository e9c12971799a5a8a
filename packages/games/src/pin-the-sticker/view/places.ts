/** What lies behind each picture's stickers, in hundredths of its width and height. */
import { range } from '@playloft/engine/rules';
import type { Sticker } from '../../kits/stickers/names';
import type { SceneName } from '../scenes';

/** A line has a width. Anything else is filled. */
type Layer = [color: string, path: string, width?: number];

export interface Backdrop {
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

export const BACKDROPS: Record<SceneName, Backdrop> = {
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
  seaside: {
    sky: ['#9fe0ff', '#fff6d9'],
    specks: 'clouds',
    layers: [
      ['#6cc8ee', 'M0 42H100V100H0z'],
      ['#ffffff', 'M0 66q12-7 25-1t25-1 25 1 25-2V100H0z'],
      ['#ffe6ae', 'M0 70q12-7 25-1t25-1 25 1 25-2V100H0z'],
      ['#ffffffb0', 'M8 50h9M66 54h12M80 47h7', 1],
    ],
    props: [
      ['star', 38, 92],
      ['star', 72, 94],
    ],
  },
  pond: {
    sky: ['#bfe9ff', '#f4ffe6'],
    specks: 'clouds',
    layers: [
      ['#c3eeb0', FAR_HILLS],
      ['#9fe08f', 'M0 56H100V100H0z'],
      ['#d9c08c', 'M6 70Q10 54 50 56T94 70 52 88 6 70z'],
      ['#8fd8f7', 'M10 70Q14 57 50 59T90 70 52 85 10 70z'],
      ['#4fb87a', 'M8 62v-12M11 62l3-10M90 62v-11', 1.2],
    ],
    props: [
      ['tree', 90, 44],
      ['toadstool', 40, 93],
    ],
  },
  camp: {
    sky: ['#4a4a9f', '#f7b8a0'],
    specks: 'stars',
    layers: [
      ['#7f86c9', 'M0 56L20 34 38 52 60 36 100 58V100H0z'],
      ['#6fbf86', 'M0 60Q40 52 100 60V100H0z'],
      ['#ff9a62', 'M36 70L54 42 72 70z'],
      ['#8a4a3a', 'M48 70L54 52 60 70z'],
    ],
    props: [
      ['fir', 92, 42],
      ['fir', 4, 62],
    ],
  },
  harbour: {
    sky: ['#b8e0ff', '#fff0e0'],
    specks: 'clouds',
    layers: [
      ['#7fd3ee', 'M0 56H100V100H0z'],
      ['#aee59b', 'M0 52Q20 50 40 58V66H0z'],
      ['#b9875a', 'M0 64H46M10 64v8M26 64v8M42 64v8', 2.4],
      ['#ffffff', 'M88 56L90 34H95L97 56z'],
      ['#ff7a8a', 'M89.4 42H95.6L96.2 48H88.8zM89 34L92.5 29 96 34z'],
      ['#6cbfea', 'M0 76q12-5 25 0t25 0 25 0 25 0V100H0z'],
    ],
    props: [['tree', 38, 50]],
  },
  orchard: {
    sky: ['#ffd9a8', '#fff6d9'],
    specks: 'confetti',
    layers: [
      ['#f2b86a', FAR_HILLS],
      ['#d9d97a', NEAR_HILLS],
      ['#c9925a', FENCE, 1.3],
      ['#e0a866', 'M30 100Q44 80 100 74V82Q60 86 52 100z'],
    ],
    props: [
      ['toadstool', 62, 92],
      ['tree', 54, 50],
    ],
  },
  desert: {
    sky: ['#ffc9a0', '#fff3c9'],
    specks: 'clouds',
    layers: [
      ['#e8a86a', 'M34 58L50 38 66 58zM2 58L14 44 26 58z'],
      ['#ffd98a', 'M0 58Q30 50 60 58T100 54V100H0z'],
      ['#ffe6ae', NEAR_HILLS],
      ['#5fbf86', 'M10 94V78M10 88H5V82M10 85H15V79', 2.6],
    ],
    props: [['flower', 62, 94]],
  },
  sky: {
    sky: ['#7fc8ff', '#e6f6ff'],
    specks: 'clouds',
    layers: [
      ['#ffffffa0', 'M0 76q6-12 16-4 8-10 18 0 10-8 18 2 10-12 22-2 10-8 26 2V100H0z'],
      ['#ffffff', 'M0 92q8-10 18-3 10-9 20 1 10-8 22 0 10-10 22-1 8-6 18 1V100H0z'],
    ],
    props: [],
  },
  fair: {
    sky: ['#6f5fc9', '#ffc9e0'],
    specks: 'confetti',
    layers: [
      ['#b4e391', 'M0 62H100V100H0z'],
      ['#fff3dc', 'M26 64V40L50 18 74 40V64z'],
      [
        '#ff7a8a',
        'M50 18L26 40H36zM50 18L45 40H55zM50 18L64 40H74zM26 42h7V64h-7zM67 42h7V64h-7zM50 18V9l8 3-8 3',
      ],
      ['#f2cf9f', 'M6 78Q50 64 94 78 50 96 6 78z'],
    ],
    props: [],
  },
  island: {
    sky: ['#9fe6ff', '#fffbe0'],
    specks: 'clouds',
    layers: [
      ['#6cd0ea', 'M0 46H100V100H0z'],
      ['#ffffff', 'M32 72Q40 50 100 52V92Q44 94 32 72z'],
      ['#ffe6ae', 'M36 72Q44 53 100 55V89Q48 90 36 72z'],
      ['#9fe08f', 'M52 58Q70 46 100 52V64Q74 66 52 58z'],
    ],
    props: [['star', 66, 84]],
  },
  dream: {
    sky: ['#5f56a8', '#a896e0'],
    specks: 'stars',
    layers: [
      ['#d9b48c', 'M0 82H100V100H0z'],
      ['#fff3dc', 'M58 8H96V44H58zM77 8V44M58 26H96', 1.6],
      ['#c98a5a', 'M22 86V58M92 86V68', 3],
      ['#ffffff', 'M24 66q8-6 16 0v6H24z'],
      ['#ff9db0', 'M23 72H91V82H23z'],
    ],
    props: [['present', 8, 90]],
  },
  north: {
    sky: ['#3f6fb8', '#bff2e0'],
    specks: 'snow',
    layers: [
      ['#7fffd450', 'M0 30Q25 8 50 22T100 10V24Q75 38 50 32T0 44z'],
      ['#e1ebff', 'M0 58L10 44 22 56 64 54 72 42 84 56H100V100H0z'],
      ['#f9fcff', 'M0 62H100V100H0z'],
      ['#7fc8ee', 'M0 78L16 76 30 80 52 75 74 80 100 76V100H0z'],
    ],
    props: [['fir', 66, 56]],
  },
  alien: {
    sky: ['#2f5f8f', '#c98ad9'],
    specks: 'stars',
    layers: [
      ['#8f6fd1', FAR_HILLS],
      ['#7fe0c0', NEAR_HILLS],
      ['#ffffff', 'M32 72H70L76 88H26z'],
      ['#ff9db0', 'M30 77H72M28 83H74M42 72L39 88M60 72L63 88', 1.6],
    ],
    props: [['flower', 60, 54]],
  },
};
