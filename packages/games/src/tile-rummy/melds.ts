/** The sets that a rack makes by itself. */
import { range } from '@playloft/engine/rules';
import { COLORS, HIGHEST, isJoker, kindFor, kindOf, valueOf } from './sets';

/** Every run of three to five and every group, as kinds. A longer run is two of these. */
const PATTERNS = range(HIGHEST).flatMap((below) => [
  ...COLORS.flatMap((color) =>
    [3, 4, 5]
      .filter((length) => below + length <= HIGHEST)
      .map((length) => range(length).map((step) => kindFor(color, below + 1 + step))),
  ),
  ...range(COLORS.length + 1).map((left) =>
    COLORS.filter((color) => color !== left).map((color) => kindFor(color, below + 1)),
  ),
]);
/** A joker is kept back unless it brings more than this. */
const JOKER_WORTH = 40;
const MOST_TRIES = 400;

function filled(pattern: readonly number[], rack: readonly number[]): number[] | undefined {
  const set: number[] = [];
  for (const kind of pattern) {
    const tile =
      rack.find((one) => kindOf(one) === kind) ??
      rack.find((one) => isJoker(one) && !set.includes(one));
    if (tile === undefined) return undefined;
    set.push(tile);
  }
  return set;
}

/** The best sets that add up to at least `least`, or none. */
export function meldsIn(rack: readonly number[], least: number): number[][] {
  const jokersIn = (pattern: number[]): number =>
    filled(pattern, rack)?.filter(isJoker).length ?? 0;
  const patterns = PATTERNS.filter((pattern) => filled(pattern, rack)).sort(
    (one, other) => jokersIn(one) - jokersIn(other),
  );
  let best = { sets: [] as number[][], worth: -Infinity };
  let tries = 0;

  function extend(sets: number[][], left: readonly number[], from: number, value: number): void {
    const tiles = sets.flat();
    const worth = value + 5 * tiles.length - JOKER_WORTH * tiles.filter(isJoker).length;
    if (value >= least && worth > best.worth) best = { sets, worth };
    for (const [index, pattern] of patterns.entries()) {
      const set = index >= from && tries < MOST_TRIES && filled(pattern, left);
      if (!set) continue;
      tries += 1;
      extend(
        [...sets, set],
        left.filter((tile) => !set.includes(tile)),
        index,
        value + valueOf(set),
      );
    }
  }

  extend([], rack, 0, 0);
  return best.sets;
}
