/** A warehouse is made by pushing its crates about, and putting the marks where they end up. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { visitsFrom } from './search';
import type { Ground, Position, Warehouse } from './state';
import { besideOf, reachOf } from './warehouse';

export const LEVEL_COUNT = 50;
export const FIRST = { ice: 16, gate: 31 };
const MOST_VISITS = { aWarehouse: 1400, inAll: 9000 };
/** Laying a warehouse out costs about as much as this many visits. */
const VISITS_A_LAYOUT = 12;
/** A cramped warehouse is both harder to solve and quicker to search than an open one. */
const FLOOR = { least: 15, most: 22 };

type Puzzle = Warehouse & Position & { goals: number[]; par: number };

function wallsFor(rng: Rng, size: number): Warehouse & { room: number[] } {
  const cells = range(size * size);
  for (;;) {
    const floor = rng.shuffled(cells).slice(0, size === 5 ? 19 : size === 6 ? 23 : 29);
    const groundOf = (open: readonly number[]): Ground[] =>
      cells.map((cell) => (open.includes(cell) ? 'floor' : 'wall'));
    const room = reachOf({ size, ground: groundOf(floor) }, { walrus: at(floor, 0), crates: [] });
    if (room.length >= FLOOR.least && room.length <= FLOOR.most + 2 * (size - 6))
      return { size, ground: groundOf(room), room };
  }
}

function layOut(rng: Rng, level: number): Warehouse & Position {
  const { size, ground, room } = wallsFor(rng, level < 4 ? 5 : level < 24 ? 6 : 7);
  const walrus = at(room, 0);

  // Crates and fittings go where there is room to get round them.
  const isRoomy = (cell: number): number =>
    Number(besideOf({ size, ground }, cell).filter((next) => room.includes(next)).length > 2);
  const spare = rng.shuffled(room.slice(1)).toSorted((one, other) => isRoomy(other) - isRoomy(one));
  const crates = spare.splice(
    0,
    level === 1 ? 1 : level < 7 || level === FIRST.ice || level === FIRST.gate ? 2 : 3,
  );
  const hasIce = level >= FIRST.ice && (level < FIRST.gate || level >= FIRST.gate + 5);
  const fittings: Ground[] = level >= FIRST.gate ? ['switch', 'gate', 'gate'] : [];
  if (hasIce) fittings.push(...range(4).map((): Ground => 'ice'));
  for (const [index, cell] of spare.slice(0, fittings.length).entries())
    ground[cell] = at(fittings, index);
  return { size, ground, walrus, crates };
}

export function makePuzzle(rng: Rng, level: number): Puzzle {
  const wanted = Math.round(3 + level * 0.4);
  let best: Puzzle | undefined;
  let spent = 0;
  while (!best || (best.par < wanted && spent < MOST_VISITS.inAll)) {
    const start = layOut(rng, level);
    const seen = new Set<string>();
    let visits = 0;
    for (const { crates, pushes } of visitsFrom(start, start)) {
      if (pushes > wanted || (visits += 1) > MOST_VISITS.aWarehouse) break;
      // Only the first time that the crates lie so is the shortest way there.
      const isNew = seen.size < seen.add(crates.toSorted((one, other) => one - other).join()).size;
      const isFit = crates.every(
        (cell) => !start.crates.includes(cell) && start.ground[cell] === 'floor',
      );
      if (isNew && isFit && pushes > (best?.par ?? 1))
        best = { ...start, goals: crates, par: pushes };
    }
    spent += visits + VISITS_A_LAYOUT;
  }
  return best;
}
