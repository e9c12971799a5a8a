/** The tables, each with its own goal and house rules. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export interface Table {
  name: string;
  /** What wins. */
  goal: number;
  /** How many cards she may pass over. */
  passes?: number;
  /** Both diagonals score too. */
  diagonals?: true;
  /** A card must touch one that is down, at a side or a corner. */
  touching?: true;
  /** How many cards the dealer has put down already. */
  dealt?: number;
  /** The pack begins at the seven. */
  short?: true;
}

export const TABLES: readonly Table[] = [
  { name: t('The Classic Square'), goal: 100 },
  { name: t('Second Thoughts'), goal: 110, passes: 5 },
  { name: t('Three Passes'), goal: 120, passes: 3 },
  { name: t('Corner to Corner'), goal: 115, diagonals: true },
  { name: t('Crossroads'), goal: 135, diagonals: true, passes: 4 },
  { name: t('Short Pack'), goal: 170, short: true },
  { name: t('Rich Pickings'), goal: 200, short: true, passes: 3 },
  { name: t('Shoulder to Shoulder'), goal: 105, touching: true },
  { name: t('Close Company'), goal: 125, touching: true, passes: 4 },
  { name: t('Dealer’s Choice'), goal: 100, dealt: 4 },
  { name: t('Bad Start'), goal: 105, dealt: 7, passes: 5 },
  { name: t('Century and a Quarter'), goal: 125 },
  { name: t('Tight Corners'), goal: 130, touching: true, diagonals: true },
  { name: t('Short and Crossed'), goal: 215, short: true, diagonals: true },
  { name: t('Picky Player'), goal: 160, passes: 8 },
  { name: t('Stacked Deck'), goal: 190, short: true, dealt: 5 },
  { name: t('Crowded Table'), goal: 125, touching: true, dealt: 3, passes: 2 },
  { name: t('Every Angle'), goal: 165, diagonals: true, passes: 6 },
  { name: t('No Way Back'), goal: 150 },
  { name: t('High Table'), goal: 260, short: true, diagonals: true, passes: 4 },
];

/** The first table's state names no level. */
export function tableOf({ level = 1 }: { level?: number }): Table {
  return at(TABLES, level - 1);
}

export function starScoresOf(state: { level?: number }): number[] {
  const { goal } = tableOf(state);
  return [goal, goal + 50, goal + 100];
}
