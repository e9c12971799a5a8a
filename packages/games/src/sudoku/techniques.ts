/** The ways in which a person rules digits out, from the easiest. They grade puzzles and word hints. */
import { at } from '@playloft/engine/rules';
import { listed } from '@playloft/engine/words';
import { CELLS, columnOf, DIGITS, digitsIn, has, rowOf, sees, type Unit, UNITS } from './grid';
import { t } from './messages';

export interface Elimination {
  /** The cells that show it. */
  because: number[];
  from: number[];
  mask: number;
  words: string;
}

type Technique = (candidates: readonly number[]) => Generator<Elimination>;

const placesOf = (candidates: readonly number[], { cells }: Unit, digit: number): number[] =>
  cells.filter((cell) => has(at(candidates, cell), digit));
const without = (cells: readonly number[], kept: readonly number[]): number[] =>
  cells.filter((cell) => !kept.includes(cell));

function groupsOf<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    groupsOf(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

function* locked(candidates: readonly number[]): Generator<Elimination> {
  for (const unit of UNITS) {
    for (const digit of DIGITS) {
      const because = placesOf(candidates, unit, digit);
      const other = UNITS.find(
        (one) => one !== unit && because.every((cell) => one.cells.includes(cell)),
      );
      if (!other || because.length < 2) continue;
      const words = t(
        'This {unit, select, row {row} column {column} other {box}} has room for {digit} only in the ringed squares, so the rest of their {crossing, select, row {row} column {column} other {box}} has none.',
        { unit: unit.kind, digit, crossing: other.kind },
      );
      yield { because, from: without(other.cells, because), mask: 1 << digit, words };
    }
  }
}

/** A hidden set is the other half of a naked one, so sets of up to four find both. */
function* sets(candidates: readonly number[]): Generator<Elimination> {
  for (const size of [2, 3, 4]) {
    for (const unit of UNITS) {
      const open = unit.cells.filter((cell) => candidates[cell] !== 0);
      for (const because of groupsOf(open, size)) {
        const mask = because.reduce((all, cell) => all | at(candidates, cell), 0);
        const digits = digitsIn(mask);
        if (digits.length !== size) continue;
        yield {
          because,
          from: without(open, because),
          mask,
          words: t(
            'The ringed squares must hold {digits}, so the rest of their {unit, select, row {row} column {column} other {box}} cannot.',
            { digits: listed(...digits.map(String)), unit: unit.kind },
          ),
        };
      }
    }
  }
}

function* xWings(candidates: readonly number[]): Generator<Elimination> {
  for (const [kind, crossOf] of [
    ['row', columnOf],
    ['column', rowOf],
  ] as const) {
    for (const digit of DIGITS) {
      const pairs = UNITS.filter((unit) => unit.kind === kind)
        .map((unit) => placesOf(candidates, unit, digit))
        .filter((places) => places.length === 2);
      for (const because of groupsOf(pairs, 2).map((lines) => lines.flat())) {
        const crossing = new Set(because.map(crossOf));
        if (crossing.size !== 2) continue;
        const from = without(
          CELLS.filter((cell) => crossing.has(crossOf(cell))),
          because,
        );
        yield {
          because,
          from,
          mask: 1 << digit,
          words: t(
            'X-wing: two {kind, select, row {rows} other {columns}} need {digit} in the ringed corners, which uses up the lines that cross them.',
            { kind, digit },
          ),
        };
      }
    }
  }
}

function* xyWings(candidates: readonly number[]): Generator<Elimination> {
  const twofold = CELLS.filter((cell) => digitsIn(at(candidates, cell)).length === 2);
  for (const pivot of twofold) {
    for (const wings of groupsOf(
      twofold.filter((cell) => sees(pivot, cell)),
      2,
    )) {
      const [one, other] = [at(candidates, at(wings, 0)), at(candidates, at(wings, 1))];
      if ((one ^ other) !== candidates[pivot]) continue;
      const from = CELLS.filter((cell) => wings.every((wing) => sees(cell, wing)));
      yield {
        because: [pivot, ...wings],
        from,
        mask: one & other,
        words: t(
          'XY-wing: one end of the ringed chain must be {digit}, so no square that sees both ends can be.',
          { digit: digitsIn(one & other).join() },
        ),
      };
    }
  }
}

/** By grade. The first grade needs no elimination. */
const TECHNIQUES: Technique[][] = [[], [locked], [sets], [xWings, xyWings]];

export function easiestElimination(
  candidates: readonly number[],
): (Elimination & { grade: number }) | undefined {
  for (const [grade, techniques] of TECHNIQUES.entries()) {
    for (const technique of techniques) {
      for (const found of technique(candidates)) {
        if (found.from.some((cell) => at(candidates, cell) & found.mask))
          return { ...found, grade };
      }
    }
  }
  return undefined;
}
