/**
 * Hard puzzles are too rare to dig while a player waits, so they come from a bank, which
 * `pnpm sudoku` writes. Each is disguised in one of about a trillion ways, none of which changes
 * its logic. In the bank a given is a digit, and a blank is a letter: `a` for 1 to `i` for 9.
 */
import { at, range, type Rng } from '@playloft/engine/rules';
import bank from './bank.json' with { type: 'json' };
import { CELLS, columnOf, DIGITS, rowOf } from './grid';
import type { Grade } from './meta';

export interface Puzzle {
  givens: number[];
  solution: number[];
}

const BLANKS = 'abcdefghi';

export function pack({ givens, solution }: Puzzle): string {
  return solution.map((digit, cell) => (givens[cell] ? digit : at(BLANKS, digit - 1))).join('');
}

export function unpack(packed: string): Puzzle {
  const marks = packed.split('');
  return {
    givens: marks.map((mark) => Number(mark) || 0),
    solution: marks.map((mark) => Number(mark) || BLANKS.indexOf(mark) + 1),
  };
}

export function puzzleOf(grade: Grade, rng: Rng): Puzzle {
  const { givens, solution } = unpack(rng.pick(bank[grade]));
  const shuffledLines = (): number[] =>
    rng.shuffled(range(3)).flatMap((band) => rng.shuffled(range(3)).map((line) => 3 * band + line));
  const [rows, columns] = [shuffledLines(), shuffledLines()];
  const [down, across] = rng.chance(0.5) ? [9, 1] : [1, 9];
  const renamed = [0, ...rng.shuffled(DIGITS)];
  const disguise = (digits: number[]): number[] =>
    CELLS.map((cell) =>
      at(renamed, at(digits, down * at(rows, rowOf(cell)) + across * at(columns, columnOf(cell)))),
    );
  return { givens: disguise(givens), solution: disguise(solution) };
}
