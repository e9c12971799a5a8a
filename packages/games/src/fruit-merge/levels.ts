import { at, sum } from '@playloft/engine/rules';
import { bulkOf, type Extra } from './fruits';
import type { JarId } from './jars';
import { t } from './messages';

export interface Level {
  name: string;
  jar: JarId;
  /** The sizes that the customers ask for, in the order of their queue. */
  orders: readonly number[];
  /** How many of each are in a hundred drops. */
  extras: Partial<Record<Extra, number>>;
  /** The basket holds this many times the fruit that the orders need. */
  plenty: number;
}

function day(name: string, jar: JarId, orders: string, plenty: number, extras = {}): Level {
  return { name, jar, orders: orders.split(' ').map(Number), plenty, extras };
}

export const LEVELS: readonly Level[] = [
  day(t('Opening Day'), 'plain', '5 5 5 5 5', 2.2),
  day(t('Peach Jam'), 'plain', '5 6 5 5', 2),
  day(t('A Drop of Honey'), 'plain', '6 5 6', 1.7, { honey: 10 }),
  day(t('Tea for Four'), 'plain', '5 6 5 7', 1.5, { honey: 7 }),
  day(t('Hard Nuts'), 'plain', '6 6 5', 1.7, { walnut: 14 }),
  day(t('The Big Order'), 'plain', '7 7', 1.55, { honey: 6, walnut: 6 }),
  day(t('Mixing Bowl'), 'bowl', '6 5 7', 1.5, { honey: 5 }),
  day(t('Fruit Salad'), 'bowl', '5 6 7 5 6', 1.35, { walnut: 10 }),
  day(t('First Frost'), 'plain', '6 7 6', 1.45, { ice: 16 }),
  day(t('Sorbet'), 'bowl', '7 5 7', 1.35, { ice: 16, honey: 5 }),
  day(t('Melon Morning'), 'plain', '8 6 5', 1.45, { ice: 8, walnut: 8 }),
  day(t('Hot Chutney'), 'plain', '7 6 7', 1.4, { pepper: 7, walnut: 22 }),
  day(t('Fire and Ice'), 'bowl', '6 8', 1.5, { pepper: 5, ice: 18 }),
  day(t('The Tall Vase'), 'vase', '6 7 6 5', 1.3, { honey: 5 }),
  day(t('Tight Squeeze'), 'vase', '7 7 6', 1.3, { walnut: 10, pepper: 4 }),
  day(t('Rush Hour'), 'plain', '5 7 6 5 7 6', 1.2, { walnut: 10, ice: 10 }),
  day(t('Glass Beads'), 'beaded', '7 6 7', 1.25, { honey: 4, ice: 8 }),
  day(t('Winter Stores'), 'beaded', '8 7', 1.32, { walnut: 14, ice: 14, pepper: 4 }),
  day(t('Wedding Punch'), 'vase', '7 8 5', 1.3, { ice: 10, honey: 3, walnut: 6 }),
  day(t('The Village Fair'), 'plain', '9', 1.35, { honey: 3, walnut: 8, ice: 8, pepper: 3 }),
];

/** The mean bulk of a fruit from the basket. */
const BULK_A_DROP = 6.2;

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function basketFor({ orders, plenty }: Level): number {
  return Math.ceil((plenty * sum(orders.map(bulkOf))) / BULK_A_DROP);
}
