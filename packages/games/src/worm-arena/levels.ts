import { at } from '@playloft/engine/rules';
import { t } from './messages';

/** To be the `longest` she must outgrow a giant that starts at that length, and everyone else. */
export type Goal = 'length' | 'moths' | 'rivals' | 'longest';

export interface Level {
  name: string;
  goal: Goal;
  count: number;
  rivals: number;
  pincushions?: number;
  scissors?: number;
  hasCat?: true;
}

export const LEVELS: readonly Level[] = [
  { name: t('Casting On'), goal: 'length', count: 105, rivals: 4 },
  { name: t('Moth Hunt'), goal: 'moths', count: 5, rivals: 4 },
  { name: t('Loose Ends'), goal: 'rivals', count: 3, rivals: 7 },
  { name: t('Pins and Needles'), goal: 'length', count: 130, rivals: 6, pincushions: 4 },
  { name: t('The Long Scarf'), goal: 'longest', count: 110, rivals: 6 },
  { name: t('Mothballs'), goal: 'moths', count: 8, rivals: 7, pincushions: 4 },
  { name: t('Snip Snip'), goal: 'length', count: 160, rivals: 7, scissors: 2 },
  { name: t('Tangle'), goal: 'rivals', count: 6, rivals: 10, pincushions: 3 },
  { name: t('Cutting Room'), goal: 'moths', count: 10, rivals: 7, scissors: 3 },
  { name: t('The Draught Stopper'), goal: 'longest', count: 170, rivals: 8, pincushions: 5 },
  { name: t('Here, Kitty'), goal: 'length', count: 190, rivals: 8, hasCat: true },
  { name: t('Cat’s Cradle'), goal: 'rivals', count: 7, rivals: 9, hasCat: true },
  {
    name: t('The Old Wardrobe'),
    goal: 'moths',
    count: 14,
    rivals: 8,
    pincushions: 7,
    hasCat: true,
  },
  { name: t('Sewing Box'), goal: 'length', count: 190, rivals: 8, pincushions: 7, scissors: 2 },
  { name: t('Granny’s Pride'), goal: 'longest', count: 190, rivals: 8, scissors: 2 },
  { name: t('Jumble Sale'), goal: 'rivals', count: 7, rivals: 10, pincushions: 3 },
  { name: t('Moth Storm'), goal: 'moths', count: 15, rivals: 10, scissors: 3, hasCat: true },
  {
    name: t('A Stitch in Time'),
    goal: 'length',
    count: 200,
    rivals: 8,
    scissors: 3,
    hasCat: true,
  },
  {
    name: t('Threadbare'),
    goal: 'rivals',
    count: 8,
    rivals: 9,
    pincushions: 4,
    scissors: 2,
    hasCat: true,
  },
  {
    name: t('The Endless Scarf'),
    goal: 'longest',
    count: 200,
    rivals: 8,
    pincushions: 4,
    scissors: 2,
    hasCat: true,
  },
];

/** From this level on there are thimbles among the buttons. */
export const THIMBLES_FROM = 16;

export const TIME_LIMIT_TICKS = 150 * 60;

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}
