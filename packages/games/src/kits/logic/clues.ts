/** A logic puzzle is cells that each take one value, and clues that rule values out. */
import { at, range } from '@playloft/engine/rules';

/** For each cell, a bit for every value that it may still have. */
export type Candidates = number[];

export interface Clue {
  cells: readonly number[];
  /** The rule, in a few words. */
  why: string;
  /** Takes out what it forbids. False when it cannot be met. */
  narrow(candidates: Candidates): boolean;
}

export function isSettled(bits: number): boolean {
  return (bits & (bits - 1)) === 0;
}

export function valueOf(settled: number): number {
  return 31 - Math.clz32(settled);
}

/** Every list of `length` values below `values` whose beginnings all pass `mayGoOn`. */
export function fillingsOf(
  length: number,
  values: number,
  mayGoOn: (start: number[]) => boolean,
): number[][] {
  return range(length).reduce<number[][]>(
    (starts) =>
      starts.flatMap((start) => range(values).map((value) => [...start, value])).filter(mayGoOn),
    [[]],
  );
}

/** The cells hold one of these fillings. */
export function listedClue(
  cells: readonly number[],
  fillings: readonly (readonly number[])[],
  why: string,
): Clue {
  return {
    cells,
    why,
    narrow(candidates) {
      const before = cells.map((cell) => at(candidates, cell));
      const possible = before.map(() => 0);
      for (const filling of fillings) {
        if (filling.every((value, place) => at(before, place) & (1 << value)))
          filling.forEach((value, place) => (possible[place] = at(possible, place) | (1 << value)));
      }
      if (possible[0] === 0) return false;
      cells.forEach((cell, place) => (candidates[cell] = at(possible, place)));
      return true;
    },
  };
}

/** From `least` to `most` of the cells hold `value`. */
export function countedClue(
  cells: readonly number[],
  value: number,
  [least, most]: [number, number],
  why: string,
): Clue {
  const bit = 1 << value;
  return {
    cells,
    why,
    narrow(candidates) {
      let sure = 0;
      let possible = 0;
      // The solver spends most of its time here, and an iterator is slow until it has been compiled.
      for (let place = 0; place < cells.length; place += 1) {
        const bits = candidates[cells[place] ?? 0] ?? 0;
        if (bits === bit) sure += 1;
        if (bits & bit) possible += 1;
      }
      if (sure > most || possible < least) return false;
      if (sure < most && possible > least) return true;
      for (let place = 0; place < cells.length; place += 1) {
        const cell = cells[place] ?? 0;
        const bits = candidates[cell] ?? 0;
        if (bits !== bit && bits & bit) candidates[cell] = sure === most ? bits & ~bit : bit;
      }
      return true;
    },
  };
}

/** The cells of each row of a square, and then of each column. */
export function linesOf(size: number): number[][] {
  const rows = range(size).map((row) => range(size).map((column) => row * size + column));
  return [...rows, ...range(size).map((column) => rows.map((row) => at(row, column)))];
}
