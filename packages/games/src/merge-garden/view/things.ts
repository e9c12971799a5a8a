/** Each chain's seven things, about 48 units across. */
import { at, range } from '@playloft/engine/rules';
import { type Pen, shape } from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { INK, lit } from '../../kits/arcade/view/toon';
import { t } from '../messages';

const [LEAF, CLAY, WOOD, IRON, CREAM, ROSE, GOLD, WATER] = [
  '#4cbf5a',
  '#e0763f',
  '#c98f52',
  '#9aa8c8',
  '#fff6e0',
  '#ff6f9c',
  '#ffd23f',
  '#55c4f0',
];
const POT: Layer[] = [
  ['M-11 9H11L8 22H-8z', CLAY],
  [slab(-13, 5, 26, 6), CLAY],
];

export function bloom(x: number, y: number, radius: number, color: string): Layer[] {
  const petals = range(5).map((petal): Layer => [
    ellipse(
      x + 0.62 * radius * Math.sin(1.257 * petal),
      y - 0.62 * radius * Math.cos(1.257 * petal),
      0.5 * radius,
    ),
    color,
  ]);
  return [...petals, [ellipse(x, y, 0.34 * radius), color === GOLD ? '#9a5a2a' : GOLD]];
}

const CAKE: Layer[] = [
  [ellipse(0, 19, 23, 4), '#ffffff'],
  [slab(-18, 1, 36, 17), '#f3c98a'],
  ['M-18 0H18V7q-4 5-9 0t-9 0t-9 0t-9 0z', ROSE],
];
const FROG: Layer[] = [
  [ellipse(0, 8, 15, 11), LEAF],
  [dots(6, [-8, -4], [8, -4]), LEAF],
  [dots(3.4, [-8, -4], [8, -4]), '#ffffff'],
  ['M-8-4h.1M8-4h.1M-6 8q6 5 12 0', INK, 2.4],
];

export const THINGS: readonly (readonly [name: string, layers: readonly Layer[]])[] = [
  [
    t('Seed'),
    [
      ['M0-11Q13 4 0 12Q-13 4 0-11', WOOD],
      ['M0-4V7', '#7a4a24', 1.6],
    ],
  ],
  [
    t('Sprout'),
    [
      [ellipse(0, 15, 14, 5), '#8a5a3a'],
      ['M0 14V0', '#2f8a42', 3],
      ['M0 2Q-16 2-14-11Q0-12 0 2Q2-15 15-14Q16 0 0 2', LEAF],
    ],
  ],
  [
    t('Bud'),
    [
      ['M0 8V-8', '#2f8a42', 3],
      ['M0 2Q10-8 14-3Q10 4 0 2', LEAF],
      ['M0-23Q10-12 0-6Q-10-12 0-23', ROSE],
      ...POT,
    ],
  ],
  [t('Daisy'), [['M0 8V-8', '#2f8a42', 3], ...bloom(0, -11, 13, '#ffffff'), ...POT]],
  [
    t('Sunflower'),
    [
      ['M0 22V0', '#2f8a42', 4],
      ['M0 16Q-18 16-19 6Q-4 5 0 16Q4 5 19 8Q14 18 0 16', LEAF],
      ...bloom(0, -7, 17, GOLD),
    ],
  ],
  [
    t('Bouquet'),
    [
      ['M-17-4L0 24L17-4z', '#b9a0f5'],
      ...bloom(-11, -8, 10, ROSE),
      ...bloom(11, -8, 10, '#ff9f43'),
      ...bloom(0, -15, 10, '#ffffff'),
      ['M0 14L-9 10V19zL9 10V19z', ROSE],
    ],
  ],
  [
    t('Garland'),
    [
      [ellipse(0, 0, 16), '#2f9a4a', 9],
      ...range(6).flatMap((place) =>
        bloom(
          16 * Math.sin(1.047 * place),
          16 * Math.cos(1.047 * place),
          8.5,
          at([ROSE, GOLD, '#ffffff'], place % 3),
        ),
      ),
    ],
  ],
  [t('Nail'), [['M-2-10H2V8L0 14L-2 8zM-7-13H7V-9H-7z', IRON]]],
  [
    t('Trowel'),
    [
      [slab(-3, -21, 6, 17), WOOD],
      ['M-10-3H10Q10 13 0 21Q-10 13-10-3', IRON],
    ],
  ],
  [
    t('Shears'),
    [
      ['M-9 10L10-21L4 2zM9 10L-10-21L-4 2z', IRON],
      [dots(6, [-9, 14], [9, 14]), '#e8452f', 4],
    ],
  ],
  [
    t('Bucket'),
    [
      ['M-15-6Q0-34 15-6', '#6a7494', 2.4],
      ['M-16-7H16L12 20H-12z', '#5f9ff0'],
      [ellipse(0, -7, 16, 4), WATER],
    ],
  ],
  [
    t('Watering can'),
    [
      ['M-10-4Q-27-6-21 8T-10 13', '#1f8f7a', 3.4],
      ['M8 11L19-9L23-6L10 19z', '#2fc0a5'],
      ['M16-14L26-6L27-14z', GOLD],
      ['M-12-9H10L12 20H-14z', '#2fc0a5'],
    ],
  ],
  [
    t('Wheelbarrow'),
    [
      ['M-24-8L10 14M-10 4L-13 20', '#7a4a24', 3],
      ['M-14-8Q2-22 19-8z', '#8a5a3a'],
      ['M-17-8H23L13 8H-8z', '#e8452f'],
      [ellipse(13, 14, 7), '#4a4468'],
    ],
  ],
  [
    t('Glasshouse'),
    [
      ['M-21 21V-4L0-22L21-4V21z', '#c4f0f5'],
      ...bloom(-11, 12, 7, ROSE),
      ...bloom(11, 12, 7, GOLD),
      ['M-21-4H21M0-22V21M-21 21V-4L0-22L21-4V21z', '#ffffff', 2.6],
    ],
  ],
  [
    t('Berry'),
    [
      [ellipse(0, 3, 9), '#5f62e0'],
      ['M0-5Q2-15 10-12Q8-4 0-5', LEAF],
    ],
  ],
  [
    t('Cherries'),
    [
      ['M-9 6Q-4-8 4-17Q6-6 10 7', '#2f8a42', 2.4],
      [dots(8.5, [-9, 10], [10, 11]), '#e8253f'],
    ],
  ],
  [
    t('Jam'),
    [
      ['M-13-10H13Q17 20 10 20H-10Q-17 20-13-10', '#c92a5a'],
      ['M-13-18H13L17-7H-17z', CREAM],
      [ellipse(0, 7, 8, 6), CREAM],
    ],
  ],
  [
    t('Tart'),
    [
      ['M-21 2H21L16 16H-16z', '#e8b060'],
      [ellipse(0, 1, 21, 8), '#f3c98a'],
      [dots(4.5, [-11, 0], [0, -3], [11, 0], [0, 3]), '#e8253f'],
    ],
  ],
  [
    t('Teapot'),
    [
      ['M-13-2Q-27-4-22 7T-12 11', '#4f7fe0', 3.4],
      ['M12 8L20-9L25-8L16 15z', '#7fa8f5'],
      [ellipse(0, 6, 17, 14), '#7fa8f5'],
      ['M-9-7Q0-17 9-7z', CREAM],
      ...bloom(0, 7, 7, '#ffffff'),
    ],
  ],
  [t('Cake'), [...CAKE, [slab(-11, -12, 22, 12), CREAM], [ellipse(0, -16, 4.5), '#e8253f']]],
  [
    t('Hamper'),
    [
      ['M-16 0Q0-42 16 0', '#8a5528', 3.4],
      ['M4 0L12-19L18-16L12 2z', '#e8b060'],
      [dots(6, [-10, -3], [0, -4]), '#e8253f'],
      ['M-23 0H23L18 21H-18z', WOOD],
      ['M-23 0H23L0 13z', ROSE],
    ],
  ],
  [t('Dewdrop'), [['M0-13Q14 6 0 12Q-14 6 0-13', WATER]]],
  [
    t('Tadpole'),
    [
      ['M-2-4Q10-8 13 1Q17 5 22 1Q16 13 8 6Q3 4-2 8z', '#6a7a62'],
      [ellipse(-7, 2, 10, 8), '#566650'],
      [ellipse(-11, 0, 2.6), '#ffffff'],
    ],
  ],
  [t('Lily pad'), [['M0 4L19-4A21 13 0 1 0 21 7z', '#3faa62'], ...bloom(-4, -3, 10, '#ffd0e6')]],
  [
    t('Goldfish'),
    [
      ['M8 0L23-11Q19 0 23 11z', '#ff9f43'],
      [ellipse(-4, 0, 17, 11), '#ff8a1f'],
      [ellipse(-13, -2, 3), '#ffffff'],
      ['M-3-7q4 7 0 14M4-6q3 6 0 12', '#ffd9a0', 1.6],
    ],
  ],
  [t('Frog'), [[ellipse(0, 17, 22, 5), '#2f8a52'], ...FROG]],
  [
    t('Duck'),
    [
      ['M-18 4Q0-2 14 2L23-5Q23 20 0 20T-18 4', GOLD],
      ['M-17-11L-26-7L-16-4z', '#ff7a1f'],
      [ellipse(-8, -9, 10), GOLD],
      ['M-11-11h.1', INK, 3],
      ['M0 8q7 8 14 0', '#d99a10', 2],
    ],
  ],
  [
    t('Swan'),
    [
      [ellipse(0, 19, 24, 4), WATER],
      ['M-10 8Q-4-4-12-10Q-18-22-7-22Q6-20 0 2Q10-12 24-8Q22 20 0 19Q-14 19-10 8', '#ffffff'],
      ['M-15-18L-23-13L-13-12z', '#ff7a1f'],
      ['M-10-17h.1', INK, 2.6],
    ],
  ],
];

export const CHAIN_COLORS = ['#ff9fc0', '#a9b8dc', '#ffc477', '#7fd8f5'];

export function drawThing(pen: Pen, thing: number): void {
  drawLayers(pen, at(THINGS, thing)[1]);
}

export function drawPetal(pen: Pen): void {
  shape(pen, 'M0 13Q-17 0-7-12L0-8L7-12Q17 0 0 13', lit(pen, ROSE, 18, 1.4));
}
