/** The lands of the flight. Each has one idea, and from the second lap on they borrow each other's. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export const HOOPS_A_LAND = 6;

export const LANDS = [
  { id: 'peaks', name: t('Ember Peaks'), lesson: t('Touch neither rim, and you grow') },
  { id: 'canyon', name: t('Geyser Canyon'), lesson: t('Steam lifts you: ride it up to the gems') },
  { id: 'fjord', name: t('Frost Fjord'), lesson: t('Land on the ice to crack it, then drop in') },
  { id: 'jungle', name: t('Lost Jungle'), lesson: t('Dive through both hoops at once') },
  { id: 'temple', name: t('Sky Temple'), lesson: t('Fly up through the winged hoops') },
  { id: 'coast', name: t('Storm Coast'), lesson: t('Keep clear of the thunderclouds') },
] as const;

export type Land = (typeof LANDS)[number];
export type LandId = Land['id'];

export const HOOPS_A_LAP = HOOPS_A_LAND * LANDS.length;

/** How many lands lie behind a hoop. */
export function legAt(hoop: number): number {
  return Math.floor(hoop / HOOPS_A_LAND);
}

export function landOf(leg: number): Land {
  return at(LANDS, leg % LANDS.length);
}
