/** Each kitchen's food. A dish is about 56 units wide. */
import { at } from '@playloft/engine/rules';
import type { Pen } from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer } from '../../kits/arcade/view/layers';
import { hasTopping } from '../days';
import { t } from '../messages';
import type { Dish } from '../state';

interface Food {
  name: string;
  layers: readonly Layer[];
}

const BOWL = 'M-26-3Q-24 18 0 18T26-3z';

/** Toppings keep to the left, the middle and the right, so that all three show at once. */
export const KITCHENS: readonly {
  bases: readonly Food[];
  toppings: readonly Food[];
  drink: Food;
  wall: string;
  counter: string;
}[] = [
  {
    bases: [
      {
        name: t('Pancakes'),
        layers: [
          [ellipse(0, 7, 24, 10), '#e8a04a'],
          [ellipse(0, 2, 24, 10), '#f0b55e'],
          [ellipse(0, -3, 24, 10), '#f7c873'],
        ],
      },
      {
        name: t('Waffle'),
        layers: [
          ['M-26 6L-18-12H18L26 6V12H-26z', '#b9702f'],
          ['M-26 6L-18-12H18L26 6z', '#d9924a'],
          ['M-9-10L-12 4M0-10V4M9-10L12 4M-18-6H18M-21 0H21', '#8a4f1f', 2],
        ],
      },
    ],
    toppings: [
      { name: t('Berries'), layers: [[dots(5, [-18, -5], [-11, -1], [-12, -10]), '#4f5fe0']] },
      {
        name: t('Cream'),
        layers: [['M-9-4Q-11-12-4-13Q-5-19 1-23Q1-17 5-13Q11-11 9-4Q0 0-9-4', '#ffffff']],
      },
      {
        name: t('Strawberry'),
        layers: [
          ['M8-11Q16-17 24-11Q24-1 16 3Q8-1 8-11', '#f0304a'],
          ['M11-14L16-11L21-14L16-18z', '#3fb55a'],
        ],
      },
    ],
    drink: {
      name: t('Cocoa'),
      layers: [
        ['M10-6q13 0 9 9q-3 5-9 4', '#3fa8e8', 4],
        ['M-13-11H12V9Q12 16 0 16T-13 9z', '#5fc0f5'],
        [ellipse(-0.5, -11, 12.5, 4.5), '#7a4424'],
      ],
    },
    wall: '#ffd9c0',
    counter: '#4cc0b0',
  },
  {
    bases: [
      {
        name: t('Noodles'),
        layers: [
          [BOWL, '#e0402f'],
          [ellipse(0, -3, 26, 9), '#ffe08a'],
          ['M-18-3q4-6 9 0t9 0t9 0t9 0', '#e0a030', 2],
        ],
      },
      {
        name: t('Rice'),
        layers: [
          ['M-22-1Q0-24 22-1z', '#ffffff'],
          [BOWL, '#3f6fd9'],
          ['M-16 6l5 4 5-4 6 5 6-5 5 4 5-4', '#ffffff', 1.6],
        ],
      },
    ],
    toppings: [
      {
        name: t('Egg'),
        layers: [
          [ellipse(-15, -7, 9, 7), '#fffaf0'],
          [ellipse(-15, -7, 4), '#ffa51f'],
        ],
      },
      { name: t('Greens'), layers: [['M0-3Q-12-14-4-23Q2-17 0-3Q1-18 9-20Q12-9 0-3', '#3fb55a']] },
      { name: t('Prawn'), layers: [['M9-3Q8-16 19-15T23-1L18-5Q20-10 16-9T14-3z', '#ff7a6b']] },
    ],
    drink: {
      name: t('Tea'),
      layers: [
        ['M-12-12H12L9 15H-9z', '#8fd0a0'],
        [ellipse(0, -12, 12, 4), '#5a9a3a'],
        ['M-7 3q4-5 7 0t7 0', '#ffffff', 1.6],
      ],
    },
    wall: '#4a2a4f',
    counter: '#c9452f',
  },
  {
    bases: [
      {
        name: t('Red pizza'),
        layers: [
          [ellipse(0, 0, 28, 16), '#e8b060'],
          [ellipse(0, -1, 23, 12), '#e8452f'],
          [dots(3.5, [-8, 5], [6, 4], [0, -6]), '#fff0b8'],
        ],
      },
      {
        name: t('Square pizza'),
        layers: [
          ['M-27 12L-21-14H21L27 12z', '#d99a4a'],
          ['M-22 8L-18-11H18L22 8z', '#ffe580'],
        ],
      },
    ],
    toppings: [
      { name: t('Olives'), layers: [[dots(3.4, [-17, -4], [-11, 2], [-10, -8]), '#2a2547', 3]] },
      {
        name: t('Mushroom'),
        layers: [
          ['M-3-6H3V3H-3z', '#fffaf0'],
          ['M-9-5Q0-20 9-5z', '#b98a5e'],
        ],
      },
      {
        name: t('Basil'),
        layers: [
          ['M9 3Q6-11 20-12Q23 0 9 3', '#2fae52'],
          ['M14 4Q19-4 26-1Q23 7 14 4', '#4cc868'],
        ],
      },
    ],
    drink: {
      name: t('Lemonade'),
      layers: [
        ['M3-8L8-22', '#ff5d8f', 2.5],
        ['M-11-12H11L8 16H-8z', '#fff08a'],
        [ellipse(-10, -11, 6), '#ffd92e'],
      ],
    },
    wall: '#ffe9b8',
    counter: '#3f9e58',
  },
];

/** `tint` shades it, for what is raw or burnt. */
export function drawFood(
  pen: Pen,
  { layers }: Food,
  tint?: readonly [color: string, amount: number],
): void {
  drawLayers(pen, layers, tint);
}

export function drawDish(pen: Pen, kitchen: number, dish: Dish): void {
  const { bases, toppings } = at(KITCHENS, kitchen);
  drawFood(pen, at(bases, dish.base));
  for (const topping of [1, 0, 2])
    if (hasTopping(dish, topping)) drawFood(pen, at(toppings, topping));
}
