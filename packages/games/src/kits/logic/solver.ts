/** Solves as a person does, by two kinds of step and no guess. So what it solves has one solution. */
import { at, range } from '@playloft/engine/rules';
import { type Candidates, type Clue, isSettled } from './clues';

/** A `direct` step needs one clue. One that is `supposed` tries a value, and sees it fail within two clues. */
export type Reasoning = 'direct' | 'supposed';

export interface Puzzle {
  clues: readonly Clue[];
  /** The clues that bear on each cell. */
  cluesAt: readonly (readonly Clue[])[];
  values: number;
}

export interface Step {
  clue: Clue;
  reasoning: Reasoning;
  /** The cells that lost a candidate. */
  cells: number[];
}

export function puzzleOf(cells: number, values: number, clues: readonly Clue[]): Puzzle {
  const cluesAt = range(cells).map((): Clue[] => []);
  for (const clue of clues) for (const cell of clue.cells) at(cluesAt, cell).push(clue);
  return { clues, cluesAt, values };
}

export function candidatesOf({ values }: Puzzle, marks: readonly (number | null)[]): Candidates {
  return marks.map((mark) => (mark === null ? (1 << values) - 1 : 1 << mark));
}

/** The cells that a clue narrows, or nothing if it is broken. */
function apply(clue: Clue, candidates: Candidates): number[] | undefined {
  const { cells } = clue;
  const before = cells.map((cell) => candidates[cell]);
  return clue.narrow(candidates)
    ? cells.filter((cell, place) => candidates[cell] !== before[place])
    : undefined;
}

function refute(
  { cluesAt }: Puzzle,
  candidates: Candidates,
  cell: number,
  bit: number,
): Clue | undefined {
  const trial = candidates.with(cell, bit);
  const next = new Set<Clue>();
  for (const clue of at(cluesAt, cell)) {
    const narrowed = apply(clue, trial);
    if (!narrowed) return clue;
    narrowed.forEach((other) => at(cluesAt, other).forEach((onward) => next.add(onward)));
  }
  // A clue changes only its own cells, and putting those back is quicker than a copy for each.
  const scratch = trial.slice();
  return [...next].find((clue) => {
    const isBroken = !clue.narrow(scratch);
    clue.cells.forEach((other) => (scratch[other] = trial[other] ?? 0));
    return isBroken;
  });
}

function suppose(puzzle: Puzzle, candidates: Candidates, first: number): Step | undefined {
  for (const offset of candidates.keys()) {
    const cell = (first + offset) % candidates.length;
    const bits = at(candidates, cell);
    for (let bit = 1; bit <= bits && !isSettled(bits); bit <<= 1) {
      const clue = bits & bit ? refute(puzzle, candidates, cell, bit) : undefined;
      if (!clue) continue;
      candidates[cell] = bits & ~bit;
      return { clue, reasoning: 'supposed', cells: [cell] };
    }
  }
  return undefined;
}

/** Narrows `candidates`, the easiest step first, until nothing more follows. */
export function* stepsOf(
  puzzle: Puzzle,
  candidates: Candidates,
  hardest: Reasoning,
): Generator<Step> {
  const due = new Set(puzzle.clues);
  const wake = (cells: number[]): void =>
    cells.forEach((cell) => at(puzzle.cluesAt, cell).forEach((clue) => due.add(clue)));
  for (let lastSupposed = 0; ;) {
    for (const clue of due) {
      const cells = apply(clue, candidates);
      if (!cells) return;
      wake(cells);
      due.delete(clue);
      if (cells.length > 0) yield { clue, reasoning: 'direct', cells };
    }
    const step = hardest === 'supposed' ? suppose(puzzle, candidates, lastSupposed) : undefined;
    if (!step) return;
    lastSupposed = at(step.cells, 0);
    wake(step.cells);
    yield step;
  }
}

export interface Solving {
  candidates: Candidates;
  isSolved: boolean;
  /** The measure of how hard it was. */
  suppositions: number;
}

export function solve(
  puzzle: Puzzle,
  marks: readonly (number | null)[],
  hardest: Reasoning,
): Solving {
  const candidates = candidatesOf(puzzle, marks);
  const suppositions = [...stepsOf(puzzle, candidates, hardest)].filter(
    ({ reasoning }) => reasoning === 'supposed',
  ).length;
  return { candidates, suppositions, isSolved: candidates.every(isSettled) };
}

/** The fewest cells of `solution`, near enough, that must be given for the rest to follow. */
export function givensFor(
  puzzle: Puzzle,
  solution: readonly number[],
  hardest: Reasoning,
  choose: (open: number[]) => number,
): (number | null)[] {
  const givens = solution.map((): number | null => null);
  const candidates = candidatesOf(puzzle, givens);
  for (;;) {
    Array.from(stepsOf(puzzle, candidates, hardest));
    const open = range(solution.length).filter((cell) => !isSettled(at(candidates, cell)));
    if (open.length === 0) return givens;
    const cell = choose(open);
    givens[cell] = at(solution, cell);
    candidates[cell] = 1 << at(solution, cell);
  }
}
