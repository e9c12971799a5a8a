/** `pnpm sudoku` digs Sudoku's bank of puzzles, in about two minutes. Raise the rules version too. */
import { writeFileSync } from 'node:fs';
import { at, createRng, type Rng } from '@playloft/engine/rules';
import { candidatesOf, CELLS, digitsIn } from '../src/sudoku/grid';
import { type Grade, GRADES } from '../src/sudoku/meta';
import { pack, type Puzzle } from '../src/sudoku/puzzles';
import { gradeOf } from '../src/sudoku/solver';
import { gameFile } from './folders';

const PUZZLES_A_GRADE = 40;
const EASY_GIVENS = 38;

/** Up to `most` solutions, by trial and error. */
function solutionsOf(digits: number[], most: number, rng: Rng): number[][] {
  const candidates = candidatesOf(digits).map(digitsIn);
  const [cell] = CELLS.filter((one) => !digits[one]).sort(
    (a, b) => at(candidates, a).length - at(candidates, b).length,
  );
  if (cell === undefined) return [digits];
  const found: number[][] = [];
  for (const digit of rng.shuffled(at(candidates, cell))) {
    if (found.length < most)
      found.push(...solutionsOf(digits.with(cell, digit), most - found.length, rng));
  }
  return found;
}

function dig(leastGivens: number, rng: Rng): Puzzle {
  const solution = at(
    solutionsOf(
      CELLS.map(() => 0),
      1,
      rng,
    ),
    0,
  );
  let givens = solution;
  for (const cell of rng.shuffled(CELLS)) {
    const dug = givens.with(cell, 0);
    if (dug.filter(Boolean).length >= leastGivens && solutionsOf(dug, 2, rng).length === 1)
      givens = dug;
  }
  return { givens, solution };
}

const rng = createRng(81);
const bank: Record<Grade, string[]> = { easy: [], medium: [], hard: [], expert: [] };
const isShort = (grade: Grade): boolean => bank[grade].length < PUZZLES_A_GRADE;
while (GRADES.some(isShort)) {
  const puzzle = dig(isShort('easy') ? EASY_GIVENS : 25, rng);
  const grade = GRADES[gradeOf(puzzle.givens) ?? -1];
  if (grade && isShort(grade)) bank[grade].push(pack(puzzle));
}
writeFileSync(gameFile('sudoku', 'bank.json'), `${JSON.stringify(bank, null, 2)}\n`);
