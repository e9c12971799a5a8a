/** The duels of the home farms, and then of the county. Once all crops are ripe, each fourth duel brings a new hazard. */
import { at, lerp } from '@playloft/engine/rules';
import { type Arrivals, knownBy } from '../kits/arcade/arrivals';
import type { Fixture } from './state';

export const HOME_LEVELS = 32;
export const LEVELS = 72;

export type Hazard = Fixture['kind'] | 'ice' | 'flood' | 'nets' | 'lightness';

const FROST: Arrivals<Hazard> = [
  ['snowman', 25],
  ['ice', 29],
];

/** By county farm: the hazard of all its duels, the one of its last four, and two guests from earlier farms. */
const COUNTY: readonly (readonly [Hazard, Hazard, ...Hazard[]])[] = [
  ['flood', 'balloon'],
  ['windmill', 'keg', 'balloon', 'flood'],
  ['geyser', 'nets', 'keg', 'balloon'],
  ['thundercloud', 'crows', 'flood', 'windmill'],
  ['lightness', 'moonlet', 'keg', 'balloon'],
];

export function hazardsAt(level: number): Hazard[] {
  if (level <= HOME_LEVELS) return knownBy(FROST, level);
  const place = (level - 1) % 8;
  const [first, second, ...guests] = at(COUNTY, Math.floor((level - HOME_LEVELS - 1) / 8));
  const guest = guests[(place % 4) - 2];
  return [first, ...(place >= 4 ? [second] : []), ...(guest ? [guest] : [])];
}

/** In the county a duel is the best of three fields, and one cart of crops must last through them. */
export function roundsToWin(level: number): number {
  return level > HOME_LEVELS ? 2 : 1;
}

/** The last duel of each county farm is against its champion, whose cart is armoured. */
export function isChampionAt(level: number): boolean {
  return level > HOME_LEVELS && level % 8 === 0;
}

/** The rival's, from 0 to 1. It drops again where the hazards begin. */
export function skillAt(level: number): number {
  if (level <= HOME_LEVELS) return (level - 1) / (HOME_LEVELS - 1);
  return lerp(0.35, 0.7, (level - HOME_LEVELS) / (LEVELS - HOME_LEVELS));
}
