/** The beginner takes any good step, the next the best, and the champion builds for the move after next. */
import { at, maxBy, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import { goalOf, marblesOf, type Move, movesOf, type Position, type State } from './match';
import { CAMPS, CUBES, EMPTY, HOLES, stepsBetween, TIPS } from './star';

const SKILLS: Record<Strength, { widths: number[]; whim: number }> = {
  easy: { widths: [], whim: 32 },
  medium: { widths: [], whim: 3 },
  hard: { widths: [8, 4], whim: 1 },
};
/** What a later move counts for, since the others may spoil it. */
const LATER = 0.85;
const STRAGGLING = 0.45;

/** By corner and hole. Stragglers cost more, and so does straying from the middle. */
const COSTS = TIPS.map((tip) =>
  HOLES.map((hole) => {
    const steps = stepsBetween(hole, tip);
    const [cube, end] = [at(CUBES, hole), at(CUBES, tip)];
    const flanks = cube.filter((_, axis) => Math.abs(at(end, axis)) === 4);
    return 10 * steps + STRAGGLING * steps * steps + Math.abs(at(flanks, 0) - at(flanks, 1));
  }),
);

function gainOf(position: Position, { from, to }: Move): number {
  const goal = goalOf(position, position.side);
  const [costs, camp] = [at(COSTS, goal), at(CAMPS, goal)];
  const gain = at(costs, from) - at(costs, to);
  const gaps = camp.filter((hole) => position.holes[hole] === EMPTY);
  if (gaps.length > 2 || gaps.length === 0 || camp.includes(from)) return gain;
  // The last marbles must find the holes that are left, wherever those lie.
  const toGap = (hole: number): number => Math.min(...gaps.map((gap) => stepsBetween(hole, gap)));
  return gain + 8 * (toGap(from) - toGap(to));
}

function ranked(position: Position): { move: Move; gain: number }[] {
  return movesOf(position)
    .map((move) => ({ move, gain: gainOf(position, move) }))
    .sort((one, other) => other.gain - one.gain);
}

function promiseAfter(
  position: Position,
  { from, to }: Move,
  [width, ...deeper]: number[],
): number {
  const after = { ...position, holes: position.holes.slice() };
  after.holes[from] = EMPTY;
  after.holes[to] = position.side;
  const camp = at(CAMPS, goalOf(after, after.side));
  if (marblesOf(after, after.side).every((hole) => camp.includes(hole))) return 1000;
  const next = ranked(after).slice(0, width ?? 1);
  return (
    LATER *
    Math.max(
      0,
      ...next.map(({ move, gain }) => gain + (width ? promiseAfter(after, move, deeper) : 0)),
    )
  );
}

export function bestMove(position: Position, strength: Strength, rng: Rng): Move {
  // With many players, too much changes between her turns for the deepest thought to pay.
  const { whim, widths } = SKILLS[strength];
  const [width, ...deeper] = position.corners.length > 3 ? widths.slice(0, 1) : widths;
  const all = ranked(position);
  const forward = all.filter(({ gain }) => gain > 0);
  const choices = width ? all.slice(0, width) : forward.length > 0 ? forward : all;
  const best = maxBy(
    choices,
    ({ move, gain }) =>
      gain + rng.range(0, whim) + (width ? promiseAfter(position, move, deeper) : 0),
  );
  return (best ?? at(all, 0)).move;
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) =>
  bestMove(position, strength, rng);
