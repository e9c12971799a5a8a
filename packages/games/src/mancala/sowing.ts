/**
 * Fourteen hollows, anticlockwise: side 0's six pits and its store, then side 1's. Kalah sows into
 * a player's own store, and Oware into neither.
 */
import { at, range, sum } from '@playloft/engine/rules';

export type Variant = 'kalah' | 'oware';

export interface Sowing {
  hollows: number[];
  /** Where each seed fell, in order. */
  path: number[];
  /** The pits whose seeds then went to the sower's store. */
  emptied: number[];
  captured: number;
  isAgain: boolean;
}

export const PITS = 6;
export const HOLLOWS = 14;

export const storeOf = (side: number): number => 7 * side + PITS;
const ROWS = [0, 1].map((side) => range(PITS).map((pit) => 7 * side + pit));
export const pitsOf = (side: number): number[] => at(ROWS, side);
export const isStore = (hollow: number): boolean => hollow % 7 === PITS;
export const sideOf = (hollow: number): number => Math.floor(hollow / 7);
const opposite = (pit: number): number => 12 - pit;

export function seedsOn(hollows: readonly number[], side: number): number {
  let seeds = 0;
  for (const pit of pitsOf(side)) seeds += hollows[pit] ?? 0;
  return seeds;
}

/** A last seed in an empty pit of her own takes the pit across from it, if that has any. */
function kalahCaptures(hollows: number[], last: number, side: number): number[] {
  const isLone = sideOf(last) === side && !isStore(last) && hollows[last] === 1;
  return isLone && at(hollows, opposite(last)) > 0 ? [opposite(last), last] : [];
}

/** Twos and threes on the far side, back from the last seed. Taking all that is there takes nothing. */
function owareCaptures(hollows: number[], last: number, side: number): number[] {
  const pits: number[] = [];
  const isRipe = (pit: number): boolean => hollows[pit] === 2 || hollows[pit] === 3;
  for (let pit = last; pitsOf(1 - side).includes(pit) && isRipe(pit); pit -= 1) pits.push(pit);
  return sum(pits.map((pit) => at(hollows, pit))) === seedsOn(hollows, 1 - side) ? [] : pits;
}

export function sow(before: readonly number[], pit: number, variant: Variant): Sowing {
  const side = sideOf(pit);
  const hollows = [...before];
  const path: number[] = [];
  let last = pit;
  hollows[pit] = 0;
  while (path.length < at(before, pit)) {
    last = (last + 1) % HOLLOWS;
    if (variant === 'kalah' ? last === storeOf(1 - side) : isStore(last) || last === pit) continue;
    hollows[last] = at(hollows, last) + 1;
    path.push(last);
  }
  const emptied = (variant === 'kalah' ? kalahCaptures : owareCaptures)(hollows, last, side);
  let captured = 0;
  for (const taken of emptied) {
    captured += at(hollows, taken);
    hollows[taken] = 0;
  }
  hollows[storeOf(side)] = at(hollows, storeOf(side)) + captured;
  return { hollows, path, emptied, captured, isAgain: last === storeOf(side) };
}

/** None means that the game is over. In Oware, a side with no seeds must be given some. */
export function playablePits(hollows: readonly number[], side: number, variant: Variant): number[] {
  const isStarved = seedsOn(hollows, 1 - side) === 0;
  const half = sum(hollows) / 2;
  if (variant === 'kalah' ? isStarved : Math.max(at(hollows, 6), at(hollows, 13)) > half) return [];
  return pitsOf(side).filter((pit) => at(hollows, pit) > (isStarved ? storeOf(side) - pit - 1 : 0));
}

/** At the end, each side keeps what is left in its own pits. */
export function totalOf(hollows: readonly number[], side: number): number {
  return at(hollows, storeOf(side)) + seedsOn(hollows, side);
}
