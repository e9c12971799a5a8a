/** The thirty pictures, from the fewest dots to the most. */
import type { Figure } from '../kits/storybook/figures';
import type { Setting } from '../kits/storybook/settings';

export const PICTURES: readonly (readonly [Figure, Setting])[] = [
  ['apple', 'meadow'],
  ['fish', 'reef'],
  ['duck', 'meadow'],
  ['rocket', 'space'],
  ['penguin', 'snow'],
  ['owl', 'night'],
  ['whale', 'bay'],
  ['hedgehog', 'wood'],
  ['turtle', 'reef'],
  ['yacht', 'bay'],
  ['bear', 'wood'],
  ['butterfly', 'rainbow'],
  ['snail', 'jungle'],
  ['pig', 'meadow'],
  ['frog', 'night'],
  ['panda', 'jungle'],
  ['queen', 'rainbow'],
  ['narwhal', 'snow'],
  ['rabbit', 'meadow'],
  ['dinosaur', 'jungle'],
  ['castle', 'night'],
  ['cat', 'rainbow'],
  ['koala', 'jungle'],
  ['elephant', 'plain'],
  ['fox', 'wood'],
  ['giraffe', 'meadow'],
  ['mouse', 'space'],
  ['lion', 'plain'],
  ['zebra', 'plain'],
  ['unicorn', 'rainbow'],
];

export const MOST_DOTS = 26;

export function dotCountOf(picture: number): number {
  return Math.min(MOST_DOTS, 8 + Math.floor(picture * 0.64));
}
