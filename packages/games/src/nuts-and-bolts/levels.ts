/** Boards are laid at random, kept if they can be cleared, and graded by how soon careless play jams. */
import { at, range, type Rng, sum, type Vec, vec } from '@playloft/engine/rules';
import { pointsIn } from '../kits/arcade/curves';
import { graded } from '../kits/puzzles/grading';
import { afterMove, cellsUnder, isHolding, placeOf, SIDE } from './board';
import { shiftsIn, solve } from './solver';
import type { Board, Plate } from './state';

export const LEVEL_COUNT = 30;
const CANDIDATES = 6;

const MOST_POSITIONS = 40;
const CARELESS_TRIES = 4;
const FIRST = { slanted: 4, long: 8, twoSpare: 6, elbow: 11, frame: 17 };
/** Of the plates that are tried. Fewer stay, since a bent one is harder to fit. */
const SHARES = { elbow: 0.45, frame: 0.3 };
const WAYS: readonly Vec[] = pointsIn('1,0 0,1 1,0 1,1 -1,1');

function cellAt({ x, y }: Vec): number | undefined {
  // The top row is kept for the spare holes.
  return x >= 0 && x < SIDE && y >= 1 && y < SIDE ? y * SIDE + x : undefined;
}

function barFor(rng: Rng, level: number): Vec[] {
  const way = rng.pick(level < FIRST.slanted ? WAYS.slice(0, 3) : WAYS);
  return [{ x: 0, y: 0 }, vec.scale(way, level < FIRST.long ? 2 : rng.int(1, 4))];
}

/** Its bends, from the first. An elbow's are at a right angle, and a frame closes them into a triangle. */
function shapeFor(rng: Rng, level: number): Vec[] {
  const isFrame = level >= FIRST.frame && rng.chance(SHARES.frame);
  if (!isFrame && (level < FIRST.elbow || !rng.chance(SHARES.elbow))) return barFor(rng, level);
  const arm = (): number => rng.pick([-1, 1]) * (isFrame ? 2 : rng.int(1, 2));
  const [across, down] = [arm(), arm()];
  const elbow = [
    { x: 0, y: 0 },
    { x: across, y: 0 },
    { x: across, y: down },
  ];
  return isFrame ? [...elbow, at(elbow, 0)] : elbow;
}

/** Plates may cross, but two that shared a stretch would hide each other. */
function liesAlong(plate: Plate, other: Plate): boolean {
  const shared = cellsUnder(plate)
    .filter((cell) => cellsUnder(other).includes(cell))
    .map(placeOf);
  return shared.some((one) => shared.some((next) => one !== next && vec.distance(one, next) < 1.5));
}

/** A new plate's screws go down through whatever they meet, and it covers those that it crosses. */
function addPlate(rng: Rng, level: number, plates: Plate[]): void {
  const first = placeOf(rng.int(SIDE, SIDE * SIDE - 1));
  const bends = shapeFor(rng, level).map((bend) => cellAt(vec.add(first, bend)));
  if (!bends.every((cell) => cell !== undefined)) return;
  const plate: Plate = { bends, eyes: [...new Set(bends)], screws: [...new Set(bends)] };
  if (plates.some((other) => liesAlong(plate, other))) return;
  for (const other of plates) {
    const through = plate.eyes.filter(
      (eye) => !other.screws.includes(eye) && cellsUnder(other).includes(eye),
    );
    other.screws.push(...through);
    other.eyes.push(...through);
  }
  plates.push(plate);
}

function layOut(rng: Rng, level: number): Board {
  const plates: Plate[] = [];
  const wanted = Math.round(2.4 + level * 0.22);
  for (let tries = 0; plates.length < wanted && tries < 20 * wanted; tries += 1)
    addPlate(rng, level, plates);
  const screws = [...new Set(plates.flatMap((plate) => plate.screws))];
  return { plates, screws, holes: [...(level < FIRST.twoSpare ? [1, 2, 3] : [1, 3]), ...screws] };
}

function screwsLeftCarelessly(rng: Rng, start: Board): number {
  let board = start;
  for (let shifts = shiftsIn(board); shifts.length > 0; shifts = shiftsIn(board)) {
    const { from, to } = rng.pick(shifts);
    board = afterMove(board, from, to);
  }
  return board.screws.filter((screw) => isHolding(board, screw)).length;
}

/** A board's grade: the screws that are still in when careless play jams, on average. */
export function jamOf(board: Board, rng: Rng): number {
  return sum(range(CARELESS_TRIES).map(() => screwsLeftCarelessly(rng, board))) / CARELESS_TRIES;
}

function isClearable(board: Board): boolean {
  return board.plates.length > 1 && solve(board, MOST_POSITIONS) !== undefined;
}

export function makeBoard(rng: Rng, level: number): Board {
  for (;;) {
    const board = graded({
      make: () => layOut(rng, level),
      gradeOf: (one) => (isClearable(one) ? jamOf(one, rng) : Infinity),
      wanted: level / 3.5,
      tries: CANDIDATES,
    });
    if (isClearable(board)) return board;
  }
}
