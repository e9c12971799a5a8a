/** The letters, the paths through them, and what a word is worth. */
import { at, cellsAround, range, SIDES_AND_CORNERS } from '@playloft/engine/rules';
import { COMMON } from '../kits/words/common';

export const LONGEST_WORD = 10;
/** A boulder has no letter. */
export const BOULDER = '';

export interface Grid {
  side: number;
  /** Row by row. */
  letters: string[];
  gold: number[];
}

export interface Find {
  word: string;
  path: number[];
  points: number;
}

const POINTS_BY_LENGTH = [0, 0, 0, 100, 200, 400, 700, 1100, 1600, 2200, 3000];
const COMMON_BEGINNINGS: ReadonlySet<string> = new Set(
  [...COMMON].flatMap((word) => range(word.length).map((last) => word.slice(0, last + 1))),
);

const around = (side: number, cell: number): number[] =>
  cellsAround({ columns: side, rows: side }, cell, SIDES_AND_CORNERS);

export function areTouching(side: number, one: number, other: number): boolean {
  return around(side, one).includes(other);
}

export function neighboursIn(side: number): number[][] {
  return range(side * side).map((cell) => around(side, cell));
}

export function canExtend({ side, letters }: Grid, path: readonly number[], cell: number): boolean {
  const last = path.at(-1);
  return (
    Boolean(letters[cell]) &&
    !path.includes(cell) &&
    (last === undefined || areTouching(side, last, cell))
  );
}

export function isPath(grid: Grid, path: readonly number[]): boolean {
  return path.every((cell, index) => canExtend(grid, path.slice(0, index), cell));
}

export function wordOn({ letters }: Grid, path: readonly number[]): string {
  return path.map((cell) => letters[cell]).join('');
}

export function pointsFor({ gold }: Grid, path: readonly number[]): number {
  return path.reduce(
    (points, cell) => (gold.includes(cell) ? 2 * points : points),
    at(POINTS_BY_LENGTH, path.length),
  );
}

/** Visits every path whose letters pass `isPromising`, at each step of the way. */
function walk(
  grid: Grid,
  isPromising: (letters: string) => boolean,
  visit: (word: string, path: number[]) => void,
): void {
  const neighbours = neighboursIn(grid.side);
  const path: number[] = [];
  function step(cell: number, before: string): void {
    const word = before + at(grid.letters, cell);
    if (word === before || path.includes(cell) || !isPromising(word)) return;
    path.push(cell);
    visit(word, path);
    for (const next of at(neighbours, cell)) step(next, word);
    path.pop();
  }
  for (const cell of grid.letters.keys()) step(cell, '');
}

function bestFinds(
  grid: Grid,
  isPromising: (letters: string) => boolean,
  counts: (word: string) => boolean,
): Find[] {
  const finds = new Map<string, Find>();
  walk(grid, isPromising, (word, path) => {
    if (!counts(word)) return;
    const points = pointsFor(grid, path);
    if (points > (finds.get(word)?.points ?? -1))
      finds.set(word, { word, path: [...path], points });
  });
  return [...finds.values()];
}

/** Every everyday word in the grid, each by its best path. */
export function commonWordsIn(grid: Grid, shortest: number): Find[] {
  return bestFinds(
    grid,
    (letters) => COMMON_BEGINNINGS.has(letters),
    (word) => word.length >= shortest && COMMON.has(word),
  );
}

/** The best path that spells what was typed, if there is one. */
export function pathSpelling(grid: Grid, typed: string): number[] | undefined {
  if (typed.length > LONGEST_WORD) return undefined;
  return bestFinds(
    grid,
    (letters) => typed.startsWith(letters),
    (word) => word === typed,
  )[0]?.path;
}
