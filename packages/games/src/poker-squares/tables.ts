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
  { name: t('Second Thoughts'), goal: 85, passes: 5 },
  { name: t('Three Passes'), goal: 95, passes: 3 },
  { name: t('Corner to Corner'), goal: 95, diagonals: true },
  { name: t('Crossroads'), goal: 105, diagonals: true, passes: 4 },
  { name: t('Short Pack'), goal: 130, short: true },
  { name: t('Rich Pickings'), goal: 165, short: true, passes: 3 },
  { name: t('Shoulder to Shoulder'), goal: 90, touching: true },
  { name: t('Close Company'), goal: 110, touching: true, passes: 4 },
  { name: t('Dealer’s Choice'), goal: 90, dealt: 4 },
  { name: t('Bad Start'), goal: 90, dealt: 7, passes: 5 },
  { name: t('Raised Stakes'), goal: 115 },
  { name: t('Tight Corners'), goal: 120, touching: true, diagonals: true },
  { name: t('Short and Crossed'), goal: 200, short: true, diagonals: true },
  { name: t('Picky Player'), goal: 150, passes: 8 },
  { name: t('Stacked Deck'), goal: 170, short: true, dealt: 5 },
  { name: t('Crowded Table'), goal: 115, touching: true, dealt: 3, passes: 2 },
  { name: t('Every Angle'), goal: 155, diagonals: true, passes: 6 },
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
