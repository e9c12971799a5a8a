/** Solves by reasoning alone. Every step is forced, so a puzzle that it finishes has one solution. */
import { at } from '@playloft/engine/rules';
import { candidatesOf, DIGITS, digitsIn, has, UNITS } from './grid';
import { t } from './messages';
import { easiestElimination } from './techniques';

export interface Step {
  cell: number;
  digit: number;
  /** The unit in which the digit has no other place, if that is the reason. */
  unit: number[];
  because: number[];
  words: string;
  grade: number;
}

function single(candidates: readonly number[]): Omit<Step, 'because' | 'grade'> | undefined {
  for (const { kind, cells } of UNITS) {
    for (const digit of DIGITS) {
      const places = cells.filter((cell) => has(at(candidates, cell), digit));
      if (places.length === 1)
        return {
          cell: at(places, 0),
          digit,
          unit: cells,
          words: t(
            'In this {kind, select, row {row} column {column} other {box}}, {digit} fits only here.',
            { kind, digit },
          ),
        };
    }
  }
  const cell = candidates.findIndex((mask) => digitsIn(mask).length === 1);
  if (cell < 0) return undefined;
  const digit = at(digitsIn(at(candidates, cell)), 0);
  return { cell, digit, unit: [], words: t('Only {digit} is left for this square.', { digit }) };
}

/** The next digit that can be placed, told with the hardest elimination that led to it. */
export function nextStep(digits: readonly number[]): Step | undefined {
  const candidates = candidatesOf(digits);
  let hardest: ReturnType<typeof easiestElimination>;
  let found = single(candidates);
  while (!found) {
    const elimination = easiestElimination(candidates);
    if (!elimination) return undefined;
    for (const cell of elimination.from)
      candidates[cell] = at(candidates, cell) & ~elimination.mask;
    if (elimination.grade >= (hardest?.grade ?? 0)) hardest = elimination;
    found = single(candidates);
  }
  if (!hardest) return { ...found, because: [], grade: 0 };
  return {
    ...found,
    because: hardest.because,
    grade: hardest.grade,
    words: `${hardest.words} ${found.words}`,
  };
}

/** The index of the grade that a puzzle needs, or nothing when reasoning does not finish it. */
export function gradeOf(givens: readonly number[]): number | undefined {
  const digits = [...givens];
  let grade = 0;
  for (let step = nextStep(digits); step; step = nextStep(digits)) {
    digits[step.cell] = step.digit;
    grade = Math.max(grade, step.grade);
  }
  return digits.includes(0) ? undefined : grade;
}
