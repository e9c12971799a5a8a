import type { Paint } from '../kits/drawing/paints';
import type { Setting } from '../kits/storybook/settings';
import { BOTTOMS, SHOES, TOPS } from './clothes';
import { BACKS, HELD } from './extras';
import { FACES, HAIR, HATS } from './headwear';

export const RAILS = {
  hair: HAIR,
  top: TOPS,
  bottom: BOTTOMS,
  hat: HATS,
  shoes: SHOES,
  face: FACES,
  back: BACKS,
  held: HELD,
};
export type Rail = keyof typeof RAILS;
export const RAIL_IDS: readonly Rail[] = [
  'top',
  'hair',
  'bottom',
  'hat',
  'shoes',
  'face',
  'back',
  'held',
];
export const ITEMS_A_RAIL = 15;

export const DYES: readonly Paint[] = [
  'red',
  'yellow',
  'sky',
  'pink',
  'green',
  'violet',
  'orange',
  'white',
  'night',
  'cocoa',
  'brown',
  'gold',
  'blue',
  'coral',
  'cream',
  'lime',
  'mint',
  'teal',
  'pine',
  'ice',
  'navy',
  'plum',
  'lilac',
  'blush',
  'tan',
  'slate',
];
export const PATTERNS = ['plain', 'stripes', 'spots', 'stars'] as const;
export const SKINS = [
  '#d99a6c',
  '#ffdfc4',
  '#8a5434',
  '#f2c094',
  '#b87848',
  '#5e3826',
  '#a8e0a0',
  '#b8c0ff',
];
/** How wide and how tall each body is. */
export const BUILDS = [
  [1, 1],
  [1.28, 1],
  [0.88, 1.06],
  [1.1, 0.8],
  [1.45, 0.92],
] as const;
export const SCENES: readonly Setting[] = [
  'meadow',
  'rainbow',
  'snow',
  'bay',
  'space',
  'night',
  'reef',
  'jungle',
  'wood',
  'plain',
];
