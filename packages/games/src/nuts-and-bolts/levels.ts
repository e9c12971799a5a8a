/** Boards are laid at random, kept if they can be cleared, and graded by how often careless play jams. */
import { at, maxBy, range, type Rng, type Vec, vec } from '@playloft/engine/rules';
import { pointsIn } from '../kits/arcade/curves';
import { afterMove, isBare, isOnSpan, placeOf, SIDE, spanOf } from './board';
import { shiftsIn, solve } from './solver';
import type { Board, Plate } from './state';

export const LEVEL_COUNT = 30;
const CANDIDATES = 3;
const MOST_LAYOUTS = 40;
const MOST_POSITIONS = 120;
const CARELESS_TRIES = 6;
const FIRST = { slanted: 4, long: 8, twoSpare: 6 };
const WAYS: readonly Vec[] = pointsIn('1,0 0,1 1,0 1,1 -1,1');

function cellAt({ x, y }: Vec): number | undefined {
  // The top row is kept for the spare holes.
  return x >= 0 && x < SIDE && y >= 1 && y < SIDE ? y * SIDE + x : undefined;
}

/** A new plate's screws go down through whatever they meet, and it covers those that it crosses. */
function addPlate(rng: Rng, level: number, plates: Plate[]): void {
  const from = rng.int(SIDE, SIDE * SIDE - 1);
  const way = rng.pick(level < FIRST.slanted ? WAYS.slice(0, 3) : WAYS);
  const to = cellAt(
    vec.add(
      placeOf(from),
      vec.scale(way, rng.int(level < FIRST.long ? 2 : 1, level < FIRST.long ? 2 : 4)),
    ),
  );
  if (to === undefined) return;
  const plate: Plate = { ends: [from, to], eyes: [from, to], screws: [from, to] };
  const along = range(SIDE * SIDE).filter((cell) => isOnSpan(spanOf(plate), cell));
  if (plates.some((other) => along.filter((cell) => isOnSpan(spanOf(other), cell)).length > 1))
    return;
  for (const other of plates) {
    const through = plate.ends.filter(
      (end) => !other.screws.includes(end) && isOnSpan(spanOf(other), end),
    );
    other.screws.push(...through);
    other.eyes.push(...through);
  }
  plates.push(plate);
}

function layOut(rng: Rng, level: number): Board {
  const plates: Plate[] = [];
  const wanted = Math.round(2.4 + level * 0.28);
  for (let tries = 0; plates.length < wanted && tries < 20 * wanted; tries += 1)
    addPlate(rng, level, plates);
  const screws = [...new Set(plates.flatMap((plate) => plate.screws))];
  return { plates, screws, holes: [...(level < FIRST.twoSpare ? [1, 2, 3] : [1, 3]), ...screws] };
}

function jamsCarelessly(rng: Rng, start: Board): boolean {
  let board = start;
  for (let shifts = shiftsIn(board); shifts.length > 0; shifts = shiftsIn(board)) {
    const { from, to } = rng.pick(shifts);
    board = afterMove(board, from, to);
  }
  return !isBare(board);
}

export function makeBoard(rng: Rng, level: number): Board {
  const boards: Board[] = [];
  for (
    let layouts = 0;
    boards.length === 0 || (boards.length < CANDIDATES && layouts < MOST_LAYOUTS);
    layouts += 1
  ) {
    const board = layOut(rng, level);
    if (board.plates.length > 1 && solve(board, MOST_POSITIONS)) boards.push(board);
  }
  const jamsOf = (board: Board): number =>
    range(CARELESS_TRIES).filter(() => jamsCarelessly(rng, board)).length;
  return (
    maxBy(boards, (board) => (level < FIRST.slanted ? -1 : 1) * jamsOf(board)) ?? at(boards, 0)
  );
}
