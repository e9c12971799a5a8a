/** Makes a grid that is rich in everyday words: plant a long one, then improve letter by letter. */
import { at, range, type Rng, sum } from '@playloft/engine/rules';
import { COMMON } from '../kits/words/common';
import { BOULDER, commonWordsIn, type Grid, neighboursIn } from './grid';
import type { Hunt } from './hunts';

/** About as often as English uses them. Q, X and Z come only with the planted word. */
const LETTER_BAG = 'eeeeeeaaaaiiioooutttttrrrrnnnsssllldddccmmpphhggbfwykv'.split('');
const PLANTABLE = [...COMMON].filter((word) => word.length === 7 || word.length === 8);
const LEAST_TRIES = 40;
const MOST_TRIES = 600;
/** The everyday words of a grid are together worth this many times its goal. */
export const LEAST_RICHNESS = 5;

/** A random walk that does not cross itself. It may come to a dead end before `length`. */
function wander(side: number, length: number, rng: Rng): number[] {
  const neighbours = neighboursIn(side);
  const path = [rng.int(0, side * side - 1)];
  while (path.length < length) {
    const onward = at(neighbours, at(path, path.length - 1)).filter((cell) => !path.includes(cell));
    if (onward.length === 0) break;
    path.push(rng.pick(onward));
  }
  return path;
}

export function richnessOf(grid: Grid, { shortest, goal }: Hunt): number {
  return sum(commonWordsIn(grid, shortest).map(({ points }) => points)) / goal;
}

export function dealGrid(hunt: Hunt, rng: Rng): { grid: Grid; clocks: number[] } {
  const { side } = hunt;
  const word = rng.pick(PLANTABLE);
  let planted: number[] = [];
  while (planted.length < word.length) planted = wander(side, word.length, rng);

  const free = rng.shuffled(range(side * side).filter((cell) => !planted.includes(cell)));
  const boulders = free.splice(0, hunt.boulders);
  const letterAt = (cell: number): string => word[planted.indexOf(cell)] ?? rng.pick(LETTER_BAG);
  const letters = range(side * side).map((cell) =>
    boulders.includes(cell) ? BOULDER : letterAt(cell),
  );
  const special = rng.shuffled([...planted, ...free]);
  const grid = { side, letters, gold: special.splice(0, hunt.gold) };

  let richness = richnessOf(grid, hunt);
  for (let tries = 0; tries < (richness < LEAST_RICHNESS ? MOST_TRIES : LEAST_TRIES); tries += 1) {
    const cell = rng.pick(free);
    const before = at(letters, cell);
    letters[cell] = rng.pick(LETTER_BAG);
    const changed = richnessOf(grid, hunt);
    if (changed >= richness) richness = changed;
    else letters[cell] = before;
  }
  return { grid, clocks: special.slice(0, hunt.clocks) };
}
