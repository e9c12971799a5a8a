import { at } from '@playloft/engine/rules';
import { t } from './messages';

/** Twins of one size merge into the next. */
export const FRUITS = [
  { name: t('Blueberry'), radius: 11 },
  { name: t('Cherry'), radius: 15 },
  { name: t('Lime'), radius: 20 },
  { name: t('Plum'), radius: 26 },
  { name: t('Orange'), radius: 33 },
  { name: t('Apple'), radius: 41 },
  { name: t('Peach'), radius: 50 },
  { name: t('Pomegranate'), radius: 60 },
  { name: t('Melon'), radius: 70 },
  { name: t('Watermelon'), radius: 82 },
];

export const LARGEST = FRUITS.length - 1;
export const LARGEST_DROPPED = 4;

/** Honey ripens the fruit that it touches, a pepper blows up, and a walnut is only in the way. */
export type Extra = 'honey' | 'walnut' | 'pepper' | 'ice';

export interface Piece {
  kind: 'fruit' | Extra;
  /** For fruit, and for ice, which is a frozen fruit. */
  size: number;
}

const RADII = { honey: 14, walnut: 21, pepper: 16 };

export function radiusOf({ kind, size }: Piece): number {
  return kind === 'fruit' || kind === 'ice' ? at(FRUITS, size).radius : RADII[kind];
}

/** How many blueberries went into it. */
export function bulkOf(size: number): number {
  return 1 << size;
}
