import { createRng, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { type Logic, type Plan, planFor } from '../src/kits/logic/logic';
import { candidatesOf, solve, stepsOf } from '../src/kits/logic/solver';
import { checkGrading } from './grading';

/** The long run tries a thousand puzzles, spread over the levels. */
const SEEDS = process.env['LONG_TESTS'] ? 1000 : 20;

/** `countSolutions` knows only the game's written rules, and stops at two. */
export function checkUniqueness<Own extends Plan>(
  logic: Logic<Own>,
  countSolutions: (plan: Own) => number,
): void {
  it('makes puzzles that reasoning solves, and that a search finds one solution to', () => {
    for (const seed of range(SEEDS)) {
      const plan = planFor(logic, createRng(seed), 1 + (seed % logic.levels.length), true);
      const { isSolved } = solve(logic.puzzleOf(plan), plan.givens, 'supposed');
      expect({ seed, isSolved, solutions: countSolutions(plan) }).toEqual({
        seed,
        isSolved: true,
        solutions: 1,
      });
    }
  });
}

/** To try a value and see it fail is about as much work as this many direct steps. */
const STEPS_A_SUPPOSITION = 5;

export function checkReasoning<Own extends Plan>(logic: Logic<Own>, levels: number[]): void {
  checkGrading('more steps of reasoning', levels, (level, rng) => {
    const plan = planFor(logic, rng, level, false);
    const puzzle = logic.puzzleOf(plan);
    const steps = [...stepsOf(puzzle, candidatesOf(puzzle, plan.givens), 'supposed')];
    return sum(steps.map(({ reasoning }) => (reasoning === 'direct' ? 1 : STEPS_A_SUPPOSITION)));
  });
}

/** Fills cells in order with whatever `fits` beside those before, and counts up to two ways. */
export function countFillings(
  givens: Plan['givens'],
  values: number,
  fits: (filled: number[]) => boolean,
  filled: number[] = [],
): number {
  if (filled.length === givens.length) return 1;
  const given = givens[filled.length];
  let count = 0;
  for (const value of given === null || given === undefined ? range(values) : [given]) {
    filled.push(value);
    if (count < 2 && fits(filled)) count += countFillings(givens, values, fits, filled);
    filled.pop();
  }
  return count;
}
