/** The 106 tiles, two each of 1 to 13 in four colours and two jokers, and the sets that they make. */
import { at, range, sum } from '@playloft/engine/rules';

export const TILES = 106;
export const HIDDEN = -1;
export const HIGHEST = 13;
export const COLORS = range(4);
const KINDS = 52;
const JOKER_PENALTY = 30;

export const isJoker = (tile: number): boolean => tile >= 2 * KINDS;
export const numberOf = (tile: number): number => (tile % HIGHEST) + 1;
export const colorOf = (tile: number): number => Math.floor((tile % KINDS) / HIGHEST);
/** The same for a tile and its twin, and in the order of runs. Jokers come last. */
export const kindOf = (tile: number): number => (isJoker(tile) ? KINDS : tile % KINDS);
export const kindFor = (color: number, number: number): number => color * HIGHEST + number - 1;

export const byColor = (one: number, other: number): number => kindOf(one) - kindOf(other);
export const byNumber = (one: number, other: number): number =>
  Number(isJoker(one)) - Number(isJoker(other)) ||
  numberOf(one) - numberOf(other) ||
  byColor(one, other);

export function penaltyOf(rack: readonly number[]): number {
  return sum(rack.map((tile) => (isJoker(tile) ? JOKER_PENALTY : numberOf(tile))));
}

function runValue(set: readonly number[], place: number): number {
  const start = numberOf(at(set, place)) - place;
  const first = kindOf(at(set, place)) - place;
  const isRun =
    start >= 1 &&
    start + set.length - 1 <= HIGHEST &&
    set.every((tile, index) => isJoker(tile) || kindOf(tile) === first + index);
  return isRun ? (set.length * (2 * start + set.length - 1)) / 2 : 0;
}

function groupValue(set: readonly number[], place: number): number {
  const number = numberOf(at(set, place));
  const belongs = (tile: number, index: number): boolean =>
    isJoker(tile) ||
    (numberOf(tile) === number && set.findIndex((one) => kindOf(one) === kindOf(tile)) === index);
  return set.length <= COLORS.length && set.every(belongs) ? number * set.length : 0;
}

/** What tiles in this order add up to as a run or a group, with jokers as what they stand for. Otherwise 0. */
export function valueOf(set: readonly number[]): number {
  if (set.length < 3) return 0;
  const place = set.findIndex((tile) => !isJoker(tile));
  return Math.max(runValue(set, place), groupValue(set, place));
}

export const isSet = (tiles: readonly number[]): boolean => valueOf(tiles) > 0;

/** In the order that makes them a set, if any does. Jokers fill gaps, and then go as high as they can. */
export function arranged(tiles: readonly number[]): number[] {
  const sorted = tiles.toSorted(byNumber);
  const jokers = sorted.filter(isJoker);
  if (jokers.length === 0) return sorted;
  const run: number[] = [];
  let next = numberOf(at(sorted, 0));
  for (const tile of sorted.slice(0, -jokers.length)) {
    run.push(...jokers.splice(0, numberOf(tile) - next), tile);
    next = numberOf(tile) + 1;
  }
  run.push(...jokers.splice(0, HIGHEST + 1 - next));
  run.unshift(...jokers);
  return isSet(run) ? run : sorted;
}

/** A row with tiles added. A twin in the middle of a run splits it in two. */
export function joined(row: readonly number[], tiles: readonly number[]): number[][] {
  const whole = arranged([...row, ...tiles]);
  const twin = row.findIndex((tile) => kindOf(tile) === kindOf(at(tiles, 0)));
  if (isSet(whole) || twin < 0) return [whole];
  const halves = [row.slice(0, twin + 1), arranged([...tiles, ...row.slice(twin + 1)])];
  return halves.every(isSet) ? halves : [whole];
}

/** What is left of a row without a tile. A run falls in two at the gap. */
export function parted(row: readonly number[], tile: number): number[][] {
  const place = row.indexOf(tile);
  if (place < 0) return [[...row]];
  const isRun = !isJoker(tile) && row.length > 3 && runValue(row, place) > 0;
  const pieces = isRun
    ? [row.slice(0, place), row.slice(place + 1)]
    : [arranged(row.toSpliced(place, 1))];
  return pieces.filter((piece) => piece.length > 0);
}
