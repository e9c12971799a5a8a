/** The lands of the flight. Each has one idea, and from the second lap on they borrow each other's. */
import { at } from '@playloft/engine/rules';

export const HOOPS_A_LAND = 6;

export const LANDS = [
  { id: 'peaks', name: 'Ember Peaks', lesson: 'Touch neither rim, and you grow' },
  { id: 'canyon', name: 'Geyser Canyon', lesson: 'Steam lifts you: ride it up to the gems' },
  { id: 'fjord', name: 'Frost Fjord', lesson: 'Land on the ice to crack it, then drop in' },
  { id: 'jungle', name: 'Lost Jungle', lesson: 'Dive through both hoops at once' },
  { id: 'temple', name: 'Sky Temple', lesson: 'Fly up through the winged hoops' },
  { id: 'coast', name: 'Storm Coast', lesson: 'Keep clear of the thunderclouds' },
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
