/** The pupils learn an art every fifth duel. Then come the masters, where every third duel changes a rule. */
import { at } from '@playloft/engine/rules';
import type { Arrivals } from '../kits/arcade/arrivals';

export const PUPILS_DUELS = 36;
export const DUELS = 66;

export type Art = 'sweep' | 'counter' | 'reading' | 'dive' | 'throw' | 'footwork';

export const ARTS: Arrivals<Art> = [
  ['sweep', 7],
  ['counter', 12],
  ['reading', 17],
  ['dive', 22],
  ['throw', 27],
  ['footwork', 32],
];

const TWISTS = [
  'wind',
  'bridge',
  'ice',
  'mending',
  'moon',
  'embers',
  'inspired',
  'shifting',
  'stones',
  'giant',
] as const;
export type Twist = (typeof TWISTS)[number];

const DUELS_A_TWIST = 3;

/** The last duel of each three also brings back the twist before. */
export function twistsAt(level: number): Twist[] {
  if (level <= PUPILS_DUELS) return [];
  const index = Math.floor((level - PUPILS_DUELS - 1) / DUELS_A_TWIST);
  const isDouble = level % DUELS_A_TWIST === 0 && index > 0;
  return [at(TWISTS, index), ...(isDouble ? [at(TWISTS, index - 1)] : [])];
}

export function has(level: number, twist: Twist): boolean {
  return twistsAt(level).includes(twist);
}
