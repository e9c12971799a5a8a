/** The board, the matches on it, and how gems fall. */
import { at, cellsAround, range } from '@playloft/engine/rules';
import { COLUMNS, ROWS } from './levels';

export type Power = 'row' | 'column' | 'bomb' | 'prism';

export interface Gem {
  id: number;
  color: number;
  power: Power | null;
}

export interface Cell {
  rock: boolean;
  frost: number;
  crate: number;
  gem: Gem | null;
}

export interface Match {
  cells: number[];
  color: number;
  power: Power | null;
}

/** A prism has no colour, so it is never part of a match. */
export const COLORLESS = -1;
export const PLACES = range(COLUMNS * ROWS);

export const rowOf = (place: number): number => Math.floor(place / COLUMNS);
export const columnOf = (place: number): number => place % COLUMNS;
export const holdsGems = ({ rock, crate }: Cell): boolean => !rock && crate === 0;

export function areNeighbours(one: number, other: number): boolean {
  return cellsAround({ columns: COLUMNS, rows: ROWS }, one).includes(other);
}

export function swap(cells: Cell[], one: number, other: number): void {
  [at(cells, one).gem, at(cells, other).gem] = [at(cells, other).gem, at(cells, one).gem];
}

function linesOf(cells: readonly Cell[], step: number): Match[] {
  const lines: Match[] = [];
  const colorAt = (place: number): number => cells[place]?.gem?.color ?? COLORLESS;
  const continues = (place: number): boolean =>
    colorAt(place) === colorAt(place - step) && (step > 1 || columnOf(place) > 0);
  for (const first of PLACES) {
    if (colorAt(first) === COLORLESS || continues(first)) continue;
    let length = 1;
    while (continues(first + length * step)) length += 1;
    if (length < 3) continue;
    const power = length > 4 ? 'prism' : length === 3 ? null : step === 1 ? 'column' : 'row';
    lines.push({
      cells: range(length).map((index) => first + index * step),
      color: colorAt(first),
      power,
    });
  }
  return lines;
}

/** Lines that cross are one match, which makes a bomb. */
export function matchesIn(cells: readonly Cell[]): Match[] {
  const matches = linesOf(cells, 1);
  for (const line of linesOf(cells, COLUMNS)) {
    const crossed = matches.find((match) =>
      match.cells.some((place) => line.cells.includes(place)),
    );
    if (crossed) {
      crossed.cells = [...new Set([...crossed.cells, ...line.cells])];
      crossed.power = crossed.power === 'prism' || line.power === 'prism' ? 'prism' : 'bomb';
    } else {
      matches.push(line);
    }
  }
  return matches;
}

/** Two special gems, or a prism and anything, go off with no match. */
export function isCombination(one: Gem, other: Gem): boolean {
  return (
    one.power === 'prism' || other.power === 'prism' || (one.power !== null && other.power !== null)
  );
}

/** Tries the swap in place, and puts the gems back. */
export function matchesAfter(cells: Cell[], from: number, to: number): Match[] {
  swap(cells, from, to);
  const matches = matchesIn(cells);
  swap(cells, from, to);
  return matches;
}

export function canSwap(cells: Cell[], from: number, to: number): boolean {
  const [one, other] = [cells[from]?.gem, cells[to]?.gem];
  if (!one || !other || !areNeighbours(from, to)) return false;
  return isCombination(one, other) || matchesAfter(cells, from, to).length > 0;
}

export const SWAPS = PLACES.flatMap((from) =>
  [from + 1, from + COLUMNS]
    .filter((to) => to < PLACES.length && areNeighbours(from, to))
    .map((to) => ({ from, to })),
);

/** Gems fall past rock and crates, and new ones fill each column from the top. */
export function fall(cells: Cell[], newGem: () => Gem): void {
  for (const column of range(COLUMNS)) {
    const shaft = range(ROWS)
      .map((row) => at(cells, row * COLUMNS + column))
      .filter(holdsGems);
    const gems = shaft.flatMap(({ gem }) => gem ?? []);
    for (const cell of shaft.toReversed()) cell.gem = gems.pop() ?? newGem();
  }
}
