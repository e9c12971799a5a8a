import { createRng, range, type Rng, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';

const SEEDS = process.env['LONG_TESTS'] ? 30 : 3;

/** Over a few seeds, each of these levels has a higher grade than the one before. */
export function checkGrading(
  need: string,
  levels: readonly number[],
  gradeAt: (level: number, rng: Rng) => number,
): void {
  it(`asks for ${need} as the levels go on`, () => {
    const grades = levels.map((level) =>
      sum(range(SEEDS).map((seed) => gradeAt(level, createRng(seed)))),
    );
    expect(grades).toEqual([...new Set(grades)].toSorted((one, other) => one - other));
  });
}
