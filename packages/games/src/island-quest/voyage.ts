/** The eight home islands, and the twelve outer isles, each of which brings something new. */
import { at } from '@playloft/engine/rules';
import { type Arrivals, knownBy } from '../kits/arcade/arrivals';
import type { Breed, Guise, Prize, Trial } from './state';

export const HOME_ISLANDS = 8;
export const ISLANDS = 20;

/** The island on which each hazard is first met. */
export const FIRSTS = { quicksand: 10, spikes: 14, dark: 17, gale: 18 };

const OUTER_BREEDS: Arrivals<Breed> = [
  ['urchin', 9],
  ['hermit', 12],
  ['wisp', 16],
];
const GUISES: Arrivals<Guise> = [
  ['octopus', 1],
  ['crab', 9],
  ['jelly', 13],
  ['angler', 17],
  ['kraken', 20],
];
const TRIALS: Arrivals<Trial> = [
  ['chimes', 1],
  ['ambush', 9],
  ['lamps', 11],
  ['echo', 15],
  ['race', 19],
];
const CHARMS: Arrivals<Prize> = [
  ['whirl', 10],
  ['tonic', 13],
];

/** The newest on turn 0, and on other turns the older ones in rotation. */
function inTurn<Thing>(arrivals: Arrivals<Thing>, level: number, turn: number): Thing {
  const known = knownBy(arrivals, level);
  const older = Math.max(1, known.length - 1);
  return at(known, turn === 0 ? known.length - 1 : (level + turn) % older);
}

/** How many and how fierce its foes are. It eases off again where the outer isles begin. */
export function perilOf(level: number): number {
  return level > HOME_ISLANDS ? Math.floor(level / 3) + 2 : level;
}

export function outerBreedsOn(level: number): Breed[] {
  return knownBy(OUTER_BREEDS, level);
}

export function charmsOn(level: number): Prize[] {
  return knownBy(CHARMS, level);
}

/** Place 0 is the island, whose guardian keeps the lighthouse. */
export function guiseOf(level: number, place: number): Guise {
  return inTurn(GUISES, level, place);
}

export function trialOf(level: number, temple: number): Trial {
  return inTurn(TRIALS, level, temple);
}

/** Every other isle has it, once it is known. */
export function hasHazard(level: number, hazard: keyof typeof FIRSTS): boolean {
  return level >= FIRSTS[hazard] && (level - FIRSTS[hazard]) % 2 === 0;
}
