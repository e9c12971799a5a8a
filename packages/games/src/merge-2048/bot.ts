/** Keeps each row and column in order of size, and the board empty, looking two slides ahead. */
import { at, maxBy, range, sum } from '@playloft/engine/rules';
import { type Move, reachedGoal, type State } from './rules';
import { slide, type Way, WAYS } from './slide';

const GAP_WORTH = 24;
const DEAD_END = -1_000_000;

/** How far a line is from only rising or only falling, and how unlike its neighbours are. */
function disorderOf(tiles: readonly number[], first: number, step: number, side: number): number {
  let rises = 0;
  let falls = 0;
  for (let place = 1; place < side; place += 1) {
    const change = at(tiles, first + place * step) - at(tiles, first + (place - 1) * step);
    if (change > 0) rises += change;
    else falls -= change;
  }
  return 3 * Math.min(rises, falls) + 0.3 * (rises + falls);
}

function orderOf(tiles: readonly number[]): number {
  const side = Math.sqrt(tiles.length);
  let order = GAP_WORTH * tiles.filter((value) => value === 0).length;
  for (let line = 0; line < side; line += 1)
    order -= disorderOf(tiles, line * side, 1, side) + disorderOf(tiles, line, side, side);
  return order;
}

function bestAfter(tiles: readonly number[]): number {
  return Math.max(
    ...WAYS.map((way) => {
      const slid = slide(tiles, way);
      return slid ? orderOf(slid.tiles) : DEAD_END;
    }),
  );
}

/** The average over the first few places where the new tile might appear. */
function prospectsOf(tiles: readonly number[]): number {
  const gaps = range(tiles.length)
    .filter((cell) => tiles[cell] === 0)
    .slice(0, 3);
  return sum(gaps.map((cell) => bestAfter(tiles.with(cell, 2)))) / gaps.length;
}

export function bestWay({ tiles }: State): Way | undefined {
  return maxBy(WAYS, (way) => {
    const slid = slide(tiles, way);
    return slid ? prospectsOf(slid.tiles) : -Infinity;
  });
}

export function bot(state: State): Move | undefined {
  const way = reachedGoal(state) ? 'finish' : bestWay(state);
  return way && { way };
}
