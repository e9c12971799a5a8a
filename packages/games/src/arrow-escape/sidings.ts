/** Trains are parked so that each can leave past those parked before it. The last in is free to go first. */
import { at, cellsAround, type Rng, range, SIDES_AND_CORNERS, vec } from '@playloft/engine/rules';
import { graded } from '../kits/puzzles/grading';
import { lineAhead, longestWaitIn } from './lines';
import { PICTURES, squaresOfPicture } from './pictures';
import type { Fitting, Sidings, Train } from './state';

export const LEVEL_COUNT = PICTURES.length;
export const FIRST_LEVEL = { bend: 6, tunnel: 11, signal: 16, secondTunnel: 19, lock: 21 };
const YARDS_WEIGHED = 6;

/** They stand well inside the picture and apart, so that trains pass them from every side. */
function fittingsFor(level: number, size: number, picture: readonly number[], rng: Rng): Fitting[] {
  const around = (cell: number): number[] =>
    cellsAround({ columns: size, rows: size }, cell, SIDES_AND_CORNERS);
  const sites: number[] = [];
  for (const cell of rng.shuffled(picture)) {
    const isInside = around(cell).filter((other) => picture.includes(other)).length >= 7;
    if (isInside && !around(cell).some((other) => sites.includes(other))) sites.push(cell);
  }
  const tunnels = Number(level >= FIRST_LEVEL.tunnel) + Number(level >= FIRST_LEVEL.secondTunnel);
  const bends = level < FIRST_LEVEL.bend ? 0 : 1 + Math.floor(level / FIRST_LEVEL.bend);
  return sites
    .slice(0, 2 * tunnels + bends)
    .map((cell, site): Fitting =>
      site < 2 * tunnels
        ? { kind: 'tunnel', cell, twin: at(sites, site ^ 1), pair: site >> 1 }
        : { kind: 'bend', cell, isRising: rng.chance(0.5) },
    );
}

function park(level: number, rng: Rng): Sidings {
  const size = Math.min(14, 7 + Math.floor(level / 3));
  const grid = { columns: size, rows: size };
  const picture = squaresOfPicture(level, size);
  const fittings = fittingsFor(level, size, picture, rng);
  const free = new Set(
    picture.filter((cell) => fittings.every((fitting) => fitting.cell !== cell)),
  );
  const parked = new Set<number>();
  const lineOf = (train: Train): number[] => lineAhead({ size, fittings }, train).cells;
  const trains: Train[] = [];
  // The middle fills first, while there are still ways out of it.
  const order = picture.map((cell) => ({
    cell,
    depth:
      vec.length({ x: (cell % size) - size / 2, y: cell / size - size / 2 }) + rng.range(0, 2.5),
  }));
  for (const { cell } of order.toSorted((one, other) => one.depth - other.depth)) {
    if (!free.has(cell)) continue;
    const pairs = cellsAround(grid, cell)
      .filter((other) => free.has(other))
      .flatMap((other) => [
        [cell, other],
        [other, cell],
      ]);
    const open = pairs.filter((pair) =>
      lineOf(pair).every((next) => !parked.has(next) && !pair.includes(next)),
    );
    if (open.length === 0) continue;
    // A long way out is one that later trains will block.
    const train = rng.weighted(open, (pair) => 1 + 2 * lineOf(pair).length);
    const ahead = lineOf(train);
    for (const _ of range(rng.int(0, 2 + Math.floor(level / 4)))) {
      const onward = cellsAround(grid, at(train, train.length - 1)).filter(
        (next) => free.has(next) && !train.includes(next) && !ahead.includes(next),
      );
      if (onward.length > 0) train.push(rng.pick(onward));
    }
    for (const part of train) {
      free.delete(part);
      parked.add(part);
    }
    trains.push(train);
  }
  return { size, picture, fittings, trains: rng.shuffled(trains) };
}

export function sidingsFor(level: number, rng: Rng): Sidings {
  return graded({
    make: () => park(level, rng),
    gradeOf: longestWaitIn,
    wanted: 2.5 + level / 4,
    tries: YARDS_WEIGHED,
  });
}
