import { at, range, type Rng } from '@playloft/engine/rules';
import { type Clue, fillingsOf, linesOf, listedClue } from '../kits/logic/clues';
import { t } from './messages';

/** Two squares side by side, of which the first has the larger number. */
export type Slope = [high: number, low: number];

export const FIRST_LEVEL = { secret: 11, slope: 16 };
export const LESSONS = {
  secret: t('A pen with a ? hides its operation'),
  slope: t('An arrow points at the smaller number'),
};

const SLOPES = 4;

export function slopeClue(size: number, slope: Slope): Clue {
  const fillings = fillingsOf(2, size, ([high = 0, low = -1]) => high > low);
  return listedClue(slope, fillings, LESSONS.slope);
}

export function slopesFor(
  level: number,
  size: number,
  square: readonly number[],
  rng: Rng,
): Slope[] {
  if (level < FIRST_LEVEL.slope) return [];
  const slopes = linesOf(size).flatMap((cells) =>
    range(size - 1).map((place): Slope => {
      const [one, other] = [at(cells, place), at(cells, place + 1)];
      return at(square, one) > at(square, other) ? [one, other] : [other, one];
    }),
  );
  return rng.shuffled(slopes).slice(0, SLOPES);
}
