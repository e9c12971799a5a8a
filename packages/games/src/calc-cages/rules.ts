/** Each number once in every row and column, so that every pen makes its total. A value is a number less one. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { type Clue, countedClue, fillingsOf, linesOf, listedClue } from '../kits/logic/clues';
import { createRules, type Grade, type Logic, type Plan } from '../kits/logic/logic';
import { givensFor, type Puzzle, puzzleOf, type Reasoning } from '../kits/logic/solver';
import { t } from './messages';
import { fence, type Operation, type Paddock, signOf, totalOf } from './pens';
import { FIRST_LEVEL, type Slope, slopeClue, slopesFor } from './slopes';

export interface Pasture extends Plan {
  size: number;
  paddocks: Paddock[];
  slopes: Slope[];
}

const OPERATIONS: readonly Operation[] = ['+', '−', '×', '÷'];
const SECRET_PENS = 3;

/** How many operations are in play, and the most squares in a pen. */
function grade(
  size: number,
  operations: number,
  largest: number,
  hardest: Reasoning = 'direct',
): Grade & { operations: number; largest: number } {
  return { size, operations, largest, hardest };
}

export const LEVELS = [
  grade(4, 1, 2),
  grade(4, 1, 3),
  grade(4, 2, 2),
  grade(4, 2, 3),
  grade(4, 3, 3),
  grade(4, 4, 3),
  grade(5, 2, 2),
  grade(5, 3, 3),
  grade(5, 4, 3),
  grade(5, 4, 3, 'supposed'),
  grade(5, 4, 4, 'supposed'),
  grade(6, 4, 2),
  grade(6, 4, 3),
  grade(6, 2, 3, 'supposed'),
  grade(6, 4, 3, 'supposed'),
  grade(6, 4, 4, 'supposed'),
  grade(7, 4, 2),
  grade(7, 4, 3),
  grade(7, 4, 3, 'supposed'),
  grade(7, 4, 4, 'supposed'),
];

function clueOf(size: number, paddock: Paddock): Clue {
  const { cells, operation, total, isSecret } = paddock;
  const operations = isSecret ? OPERATIONS : [operation];
  const inLine = (one: number, other: number): boolean =>
    one % size === other % size || Math.floor(one / size) === Math.floor(other / size);
  const isUnrepeated = (start: number[]): boolean =>
    start.every(
      (value, place) =>
        place === start.length - 1 ||
        value !== start.at(-1) ||
        !inLine(at(cells, place), at(cells, start.length - 1)),
    );
  const fillings = fillingsOf(cells.length, size, isUnrepeated).filter((values) =>
    operations.some(
      (one) =>
        totalOf(
          one,
          values.map((value) => value + 1),
        ) === total,
    ),
  );
  return listedClue(cells, fillings, t('This pen must make {total}', { total: signOf(paddock) }));
}

function puzzleFor({ size, paddocks, slopes }: Omit<Pasture, 'givens'>): Puzzle {
  const lines = linesOf(size).flatMap((cells, index) =>
    range(size).map((value) => {
      const number = value + 1;
      return countedClue(
        cells,
        value,
        [1, 1],
        index < size
          ? t('This row has one {number}', { number })
          : t('This column has one {number}', { number }),
      );
    }),
  );
  return puzzleOf(size * size, size, [
    ...paddocks.map((paddock) => clueOf(size, paddock)),
    ...slopes.map((slope) => slopeClue(size, slope)),
    ...lines,
  ]);
}

/** Row by row, each being any order that repeats nothing above it. There always is one. */
function latinSquare(size: number, rng: Rng): number[] {
  const square: number[] = [];
  function fillRow(row: number[]): number[] | undefined {
    if (row.length === size) return row;
    for (const value of rng.shuffled(range(size))) {
      const isTaken =
        row.includes(value) ||
        square.some((above, cell) => above === value && cell % size === row.length);
      const filled = isTaken ? undefined : fillRow([...row, value]);
      if (filled) return filled;
    }
    return undefined;
  }
  for (const _ of range(size)) square.push(...(fillRow([]) ?? []));
  return square;
}

export const logic: Logic<Pasture> = {
  levels: LEVELS,
  puzzleOf: puzzleFor,
  make(rng, level) {
    const { size, operations, largest, hardest } = at(LEVELS, level - 1);
    const square = latinSquare(size, rng);
    const paddocks = fence(
      size,
      square.map((value) => value + 1),
      OPERATIONS.slice(0, operations),
      { largest, hardest },
      rng,
    );
    const pairs =
      level < FIRST_LEVEL.secret ? [] : paddocks.filter(({ cells }) => cells.length === 2);
    for (const pair of pairs.slice(0, SECRET_PENS)) pair.isSecret = true;
    const slopes = slopesFor(level, size, square, rng);
    return {
      size,
      paddocks,
      slopes,
      givens: givensFor(puzzleFor({ size, paddocks, slopes }), square, hardest, (open) =>
        rng.pick(open),
      ),
    };
  },
};

export const rules = createRules(logic);
