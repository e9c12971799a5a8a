/** Each good, about 32 units across, and the animal or workshop that makes it, about 56. */
import {
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  rectAround,
  type Stage,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { INK } from '../../kits/arcade/view/toon';
import type { Good, Work } from '../almanac';
import { t } from '../messages';

const [LEAF, CRUST, CREAM, RED, WALL] = ['#4cbf5a', '#e0a050', '#fffaf0', '#e8403a', '#f6e2c0'];

export const GOOD_ART: Record<Good, readonly [name: string, layers: readonly Layer[]]> = {
  wheat: [
    t('Wheat'),
    [
      ['M0 16V-6M0 16L-8-4M0 16L8-4', '#c99a2e', 2],
      [ellipse(-9, -6, 3.6, 8) + ellipse(9, -6, 3.6, 8) + ellipse(0, -9, 4, 9), '#ffd34f'],
    ],
  ],
  carrot: [
    t('Carrot'),
    [
      ['M0-6Q-11-11-7-17Q0-15 0-8Q2-18 9-16Q9-9 0-6', LEAF],
      ['M-7-6Q0-10 7-6L1 16H-1z', '#ff7f2e'],
    ],
  ],
  strawberry: [
    t('Strawberry'),
    [
      ['M-12-6Q0-14 12-6Q12 8 0 15Q-12 8-12-6', RED],
      ['M-8-11L0-5L8-11L0-15z', LEAF],
      ['M-5 0h.1M4 0h.1M0 7h.1', '#ffe9a0', 2],
    ],
  ],
  tomato: [
    t('Tomato'),
    [
      [ellipse(0, 2, 14, 12), '#f5502e'],
      ['M-8-10L-2-7L0-3L2-7L8-10L0-13z', LEAF],
    ],
  ],
  corn: [
    t('Corn'),
    [
      [ellipse(0, -2, 7, 14), '#ffdf3f'],
      ['M0 16Q-14 10-11-4Q-2 2 0 16Q2 2 11-4Q14 10 0 16', LEAF],
    ],
  ],
  pumpkin: [
    t('Pumpkin'),
    [
      ['M0-8L2-15', '#3f7a32', 3.4],
      ['M0-8C22-16 22 18 0 13C-22 18-22-16 0-8', '#ff8a1f'],
      ['M-3-8Q-10 3-3 13M3-8Q10 3 3 13', '#c95a10', 1.4],
    ],
  ],
  grape: [
    t('Grapes'),
    [
      ['M0-9Q4-19 13-14Q9-7 0-9', LEAF],
      [dots(4.6, [-9, -5], [0, -5], [9, -5], [-4.5, 3], [4.5, 3], [0, 11]), '#9a55d9'],
    ],
  ],
  kale: [
    t('Kale'),
    [
      ['M0 15Q-18 6-13-3Q-14-13-5-11Q0-19 5-11Q14-13 13-3Q18 6 0 15', '#2f9a78'],
      ['M0 15V-7M0 5L-7-2M0 5L7-2', '#b8f0d0', 1.6],
    ],
  ],
  egg: [t('Egg'), [['M0-14Q12-8 11 5T0 14T-11 5T0-14', '#ffeccf']]],
  flour: [
    t('Flour'),
    [
      ['M-7-9L-10-15H10L7-9Q17 14 10 14H-10Q-17 14-7-9', '#efe0c4'],
      [ellipse(0, 4, 3, 6), '#e0b040'],
    ],
  ],
  milk: [
    t('Milk'),
    [
      ['M-5-12H5V-7L10 0V15H-10V0L-5-7z', '#ffffff'],
      [slab(-6, -16, 12, 4) + slab(-10, 4, 20, 6), '#4fa8f0'],
    ],
  ],
  bread: [
    t('Bread'),
    [
      ['M-16 9Q-18-10 0-10T16 9z', CRUST],
      ['M-8-3l3-4M-1-2l3-5M6-2l3-4', CREAM, 2],
    ],
  ],
  jam: [
    t('Jam'),
    [
      ['M-10-7H10Q13 14 8 14H-8Q-13 14-10-7', '#c92a4f'],
      ['M-10-14H10L13-5H-13z', CREAM],
    ],
  ],
  wool: [
    t('Wool'),
    [
      [ellipse(0, 0, 13), '#b9a0f5'],
      ['M-11-5Q0-6 8 9M-12 2Q-3 1 2 12M-5-11Q7-9 12 2', '#7a5fc9', 1.5],
    ],
  ],
  cheese: [
    t('Cheese'),
    [
      ['M-15 0L8-12L15 0V12H-15z', '#ffd23f'],
      [dots(2.4, [-7, 6], [4, 5], [6, -5]), '#e8a820'],
    ],
  ],
  soup: [
    t('Soup'),
    [
      ['M-16-2Q-14 14 0 14T16-2z', '#4f8fe0'],
      [ellipse(0, -2, 16, 5), '#f0703a'],
      ['M-4-9q3-3 0-7M4-9q3-3 0-7', '#ffffff', 1.6],
    ],
  ],
  scarf: [
    t('Scarf'),
    [
      ['M3-4H12V15H3z', '#e85a8a'],
      ['M-14-11Q0-6 14-11V-3Q0 3-14-3z', '#f078a0'],
      ['M3 6H12M3 11H12', CREAM, 2],
    ],
  ],
  pie: [
    t('Pie'),
    [
      ['M-17 0H17L13 11H-13z', CRUST],
      [ellipse(0, -1, 17, 7), '#f08a2e'],
      [ellipse(0, -4, 5, 3.4), CREAM],
    ],
  ],
  honey: [
    t('Honey'),
    [
      ['M-9-9H9Q18 14 7 14H-7Q-18 14-9-9', '#ffb21f'],
      [slab(-11, -14, 22, 6), '#a8682a'],
      ['M0-3L5 0V6L0 9L-5 6V0z', '#fff0b8'],
    ],
  ],
  juice: [
    t('Grape juice'),
    [
      ['M3-8L7-17H13', RED, 2.4],
      ['M-10-10H10L7 15H-7z', '#e8f4ff'],
      ['M-9-4H9L7 15H-7z', '#9a55d9'],
    ],
  ],
};

const eyes = (y: number, apart: number, x = 0): Layer => [
  `M${x - apart} ${y}h.1M${x + apart} ${y}h.1`,
  INK,
  3.2,
];
const house = (roof: string, ...more: Layer[]): Layer[] => [
  ...more,
  [slab(-19, -8, 38, 28), WALL],
  ['M-25-7L-15-23H15L25-7z', roof],
  ['M-15 20V5Q-9-1-3 5V20z', '#9a6238'],
];

export const WORK_ART: Record<Work, readonly [name: string, layers: readonly Layer[]]> = {
  egg: [
    t('Hen'),
    [
      ['M-4 14V21M5 14V21', '#e8902e', 2.4],
      [dots(3.4, [7, -20], [12, -21]), RED],
      ['M-21-10Q-10-6-2-4Q0-19 10-18T18-4Q20 16 0 16T-21-10', CREAM],
      ['M17-13L25-9L17-6z', '#ffab1f'],
      ['M-11 2q7 9 14 0', '#d9c4a0', 2],
      ['M12-11h.1', INK, 3.2],
    ],
  ],
  flour: [
    t('Mill'),
    [
      ['M-13 21L-8-10H8L13 21z', WALL],
      ['M-11-10L0-21L11-10z', RED],
      ['M0-8L-17-27L-22-20zL19-25L12-30zL17 11L22 4zL-19 9L-12 14z', CREAM],
    ],
  ],
  milk: [
    t('Cow'),
    [
      ['M-16 8V21M-7 8V21M7 8V21M15 8V21', '#5a5068', 4.5],
      [ellipse(2, 1, 22, 13), CREAM],
      [ellipse(10, -3, 7, 6), '#5a5068'],
      ['M-22-14L-25-23L-17-17zM-4-14L-1-23L-9-17z', '#f0d090'],
      [ellipse(-13, -7, 12), CREAM],
      [ellipse(-13, 1, 10, 6), '#ffb0c0'],
      eyes(-10, 5, -13),
      ['M-17 0v1M-9 0v1M-16 4q3 2 6 0', '#b0506a', 1.4],
      ['M23-3Q30 0 27 9', '#5a5068', 2],
    ],
  ],
  bread: [t('Bakery'), house('#d9703a', [slab(8, -29, 7, 12), '#b9604a'])],
  jam: [t('Jam kitchen'), house('#e0508a')],
  wool: [
    t('Sheep'),
    [
      ['M-10 8V21M11 8V21', '#5a5068', 4.5],
      ['M-16-8Q-12-19-2-14Q8-21 14-11Q26-9 21 2Q24 14 11 13Q2 20-6 13Q-22 14-16-8', '#ffffff'],
      [ellipse(-15, -2, 9, 10), '#6a6078'],
      [ellipse(-15, -12, 8, 4), '#ffffff'],
      ['M-19-3h.1M-11-3h.1', '#ffffff', 3],
    ],
  ],
  cheese: [t('Dairy'), house('#4f9fe8')],
  soup: [t('Soup kitchen'), house('#45a862', [slab(8, -29, 7, 12), '#8f8fa8'])],
  scarf: [t('Knitting hut'), house('#9a6fe0')],
  pie: [t('Pie shop'), house('#f0a020', [slab(8, -29, 7, 12), '#b9604a'])],
  honey: [
    t('Beehive'),
    [
      [slab(-22, 16, 44, 5), CRUST],
      ['M-18 16Q-21-22 0-22T18 16z', '#ffd05a'],
      ['M-18 6H18M-17-4H17M-13-13H13', '#c9902a', 1.6],
      ['M-5 16V11Q0 5 5 11V16z', '#5a3418'],
      [ellipse(21, -25, 3, 4), '#ffffff'],
      [ellipse(22, -19, 6, 4), '#ffdf3f'],
      ['M20-22v6M24-22v6', INK, 1.4],
    ],
  ],
  juice: [
    t('Grape press'),
    [
      ['M0-25V-4M-13-22H13', '#6a7494', 4],
      [dots(5, [-11, -5], [0, -7], [11, -5]), '#9a55d9'],
      ['M-20-3H20L16 21H-16z', CRUST],
      ['M-19 4H19M-17 14H17', '#6a7494', 2.4],
    ],
  ],
};

export function stampGood(
  stage: Pick<Stage<unknown, unknown>, 'cached'>,
  pen: Pen,
  good: Good,
  placement: Placement,
): void {
  placed(pen, placement, () =>
    stage.cached(pen, good, rectAround(ORIGIN, 42), (sprite) =>
      drawLayers(sprite, GOOD_ART[good][1]),
    ),
  );
}
