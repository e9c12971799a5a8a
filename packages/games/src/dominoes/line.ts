/** The double-six set, and the line of play. A tile is its two halves as digits, the higher first: 63. */
import { at, range, sum } from '@playloft/engine/rules';

/** Each tile as it lies, from the line's first end to its second. */
export type Line = [number, number][];

export const HIDDEN = -1;
export const ENDS = [0, 1];
export const SET = range(7).flatMap((high) => range(high + 1).map((low) => 10 * high + low));

export const halvesOf = (tile: number): [number, number] => [Math.floor(tile / 10), tile % 10];
export const tileOf = (halves: readonly number[]): number =>
  10 * Math.max(...halves) + Math.min(...halves);
export const isDouble = (tile: number): boolean => tile % 11 === 0;
export const shows = (tile: number, pips: number): boolean =>
  tile % 10 === pips || Math.floor(tile / 10) === pips;
export const pipsIn = (tiles: readonly number[]): number =>
  sum(tiles.map((tile) => Math.floor(tile / 10) + (tile % 10)));

export function openAt(line: Line, end: number): number {
  return end === 0 ? at(line, 0)[0] : at(line, line.length - 1)[1];
}

export function extended(line: Line, tile: number, end: number): Line {
  const [high, low] = halvesOf(tile);
  if (line.length === 0) return [[high, low]];
  const inner = openAt(line, end);
  const outer = high + low - inner;
  return end === 0 ? [[outer, inner], ...line] : [...line, [inner, outer]];
}

/** What the two ends add up to. A double lies across, so both of its halves count. */
export function endCount(line: Line): number {
  const [first, last] = [at(line, 0), at(line, line.length - 1)];
  if (line.length === 1) return sum(first);
  return first[0] * (first[0] === first[1] ? 2 : 1) + last[1] * (last[0] === last[1] ? 2 : 1);
}

export function fivesIn(line: Line): number {
  const count = endCount(line);
  return count % 5 === 0 ? count : 0;
}
