/** A level asks for a grade, which is how much reasoning a solver needed. */

interface Grading<Puzzle> {
  make(this: void): Puzzle;
  gradeOf(this: void, puzzle: Puzzle): number;
  wanted: number;
  /** The most that are made, which bounds the wait. */
  tries: number;
}

/** Grades are counts, so none comes nearer than this. */
const NEAR_ENOUGH = 0.5;

/** The first puzzle that has the wanted grade, or else the nearest to it. */
export function graded<Puzzle>({ make, gradeOf, wanted, tries }: Grading<Puzzle>): Puzzle {
  let best = make();
  let leastGap = Math.abs(gradeOf(best) - wanted);
  for (let tried = 1; tried < tries && leastGap > NEAR_ENOUGH; tried += 1) {
    const puzzle = make();
    const gap = Math.abs(gradeOf(puzzle) - wanted);
    if (gap < leastGap) [best, leastGap] = [puzzle, gap];
  }
  return best;
}
