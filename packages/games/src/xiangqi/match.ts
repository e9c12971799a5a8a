/** Xiangqi. A side with no move has lost, and so has one that repeats a position only by checks or chases. */
import { type MoveOf, moves } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated, wonBy } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { EMPTY, kindOf, OPENING, POINTS, pointsFrom } from './board';
import { chasesFrom, fromOf, isInCheck, legalPlies, plyOf, shift, toOf } from './moves';

/** A position, and how hard the move to it pressed: 2 for a check, 1 for a chase. */
type Visit = [key: string, pressure: number];

export interface Position {
  side: number;
  points: number[];
  last: number | null;
  taken: number[];
  /** Since the last capture. */
  visits: Visit[];
  script: Options['script'];
  ending: {
    why: 'mate' | 'stuck' | 'harried' | 'repeated' | 'stalled';
    winner: number | null;
  } | null;
}

const point = moves.int(0, POINTS.length - 1);
const move = moves.fields({ from: point, to: point });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { script: 'pictures' | 'characters' };
type Happening = Move & { kind: number; taken: number; isCheck: boolean; isMate: boolean };
export type Cue = Seated<Happening>;

/** Forty moves each. */
const MOST_QUIET_PLIES = 80;

export function keyOf(points: readonly number[], side: number): string {
  return points.map((piece) => piece.toString(16)).join('') + side;
}

function endingOf({ points, side, visits }: Position): Position['ending'] {
  if (legalPlies(points, side).length === 0)
    return { why: isInCheck(points, side) ? 'mate' : 'stuck', winner: 1 - side };
  const key = keyOf(points, side);
  if (visits.filter(([seen]) => seen === key).length < 3)
    return visits.length > MOST_QUIET_PLIES ? { why: 'stalled', winner: null } : null;
  const cycle = visits.slice(visits.findIndex(([seen]) => seen === key) + 1);
  // The cycle begins with a move of the side that is now to move.
  const pressureOf = (parity: number): number =>
    Math.min(...cycle.filter((_, index) => index % 2 === parity).map(([, pressure]) => pressure));
  const [own, other] = [pressureOf(0), pressureOf(1)];
  return own === other
    ? { why: 'repeated', winner: null }
    : { why: 'harried', winner: own > other ? 1 - side : side };
}

export const match = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start({ script }) {
    const points = pointsFrom(OPENING);
    return {
      side: 0,
      points,
      last: null,
      taken: [],
      visits: [[keyOf(points, 0), 0]],
      script,
      ending: null,
    };
  },
  legal: ({ points, side }) =>
    legalPlies(points, side).map((ply) => ({ from: fromOf(ply), to: toOf(ply) })),
  play(position, { from, to }, cue) {
    const { points, side } = position;
    const ply = plyOf(from, to);
    if (!legalPlies(points, side).includes(ply)) return false;
    const taken = shift(points, ply);
    const isCheck = isInCheck(points, 1 - side);
    if (taken !== EMPTY) {
      position.taken.push(taken);
      position.visits = [];
    }
    position.side = 1 - side;
    position.last = ply;
    position.visits.push([keyOf(points, 1 - side), isCheck ? 2 : Number(chasesFrom(points, to))]);
    position.ending = endingOf(position);
    const isMate = position.ending?.why === 'mate';
    cue({ from, to, kind: kindOf(points[to] ?? EMPTY), taken: kindOf(taken), isCheck, isMate });
    return true;
  },
  results: ({ ending }) => (ending ? wonBy(ending.winner) : undefined),
});
