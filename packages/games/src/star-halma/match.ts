/** Race ten marbles across the star, by a step or a chain of hops. */
import { at, type MoveOf, moves, range, sum } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import {
  CAMPS,
  cornersFor,
  EMPTY,
  HOLES,
  opposite,
  pathTo,
  routesFrom,
  stepsBetween,
  TIPS,
} from './star';

export interface Position {
  side: number;
  /** By side, the corner that it began in. */
  corners: number[];
  holes: number[];
  /** The holes that the last marble went through. */
  path: number[];
  rounds: number;
  winner: number | null;
}

const hole = moves.int(0, HOLES.length - 1);
const move = moves.fields({ from: hole, to: hole });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { racers: 'two' | 'three' | 'four' | 'six' };
type Happening = { to: number; hops: number; isHome: boolean; wins: boolean; rounds: number };
export type Cue = Seated<Happening>;

/** After this many, whoever has least far to go has won. */
export const MOST_ROUNDS = 100;
/** The steps from its tip of the ten holes of a corner. */
const FULL_CAMP = 20;

export const goalOf = ({ corners }: Position, side: number): number => opposite(at(corners, side));

export function marblesOf({ holes }: Position, side: number): number[] {
  return HOLES.filter((one) => holes[one] === side);
}

export function stepsToGo(position: Position, side: number): number {
  const tip = at(TIPS, goalOf(position, side));
  return sum(marblesOf(position, side).map((one) => stepsBetween(one, tip))) - FULL_CAMP;
}

export function countHome(position: Position, side: number): number {
  return at(CAMPS, goalOf(position, side)).filter((one) => position.holes[one] === side).length;
}

/** A full corner wins, even with others' marbles in it, so that nobody gains by staying behind. */
function hasArrived(position: Position, side: number): boolean {
  const held = at(CAMPS, goalOf(position, side)).map((one) => position.holes[one]);
  const others = held.filter((owner) => owner !== side).length;
  return !held.includes(EMPTY) && others < held.length / 2;
}

export function movesOf(position: Position, side = position.side): Move[] {
  return marblesOf(position, side).flatMap((from) =>
    [...routesFrom(position.holes, from).keys()].map((to) => ({ from, to })),
  );
}

export const match = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start(_options, sides) {
    const corners = cornersFor(sides);
    const holes = HOLES.map((one) =>
      corners.findIndex((corner) => at(CAMPS, corner).includes(one)),
    );
    return { side: 0, corners, holes, path: [], rounds: 0, winner: null };
  },
  legal: (position) => movesOf(position),
  play(position, { from, to }, cue) {
    const { holes, side, corners } = position;
    const routes = holes[from] === side ? routesFrom(holes, from) : undefined;
    if (!routes?.has(to)) return false;
    holes[from] = EMPTY;
    holes[to] = side;
    position.path = pathTo(routes, to);
    position.winner = hasArrived(position, side) ? side : null;
    position.rounds += Number(side === corners.length - 1);
    // A side that is walled in misses its turn.
    const order = range(corners.length).map((step) => (side + 1 + step) % corners.length);
    position.side =
      order.find((next) =>
        marblesOf(position, next).some((one) => routesFrom(holes, one).size > 0),
      ) ?? side;
    const hops = stepsBetween(from, at(position.path, 1)) === 1 ? 0 : position.path.length - 1;
    const goal = at(CAMPS, goalOf(position, side));
    cue({
      to,
      hops,
      isHome: goal.includes(to) && !goal.includes(from),
      wins: position.winner === side,
      rounds: position.rounds,
    });
    return true;
  },
  results(position) {
    if (position.winner === null && position.rounds < MOST_ROUNDS) return undefined;
    return position.corners.map((_, side) =>
      side === position.winner ? HOLES.length : -stepsToGo(position, side),
    );
  },
});
