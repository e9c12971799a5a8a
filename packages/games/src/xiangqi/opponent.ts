import { at, type Opponent, range, type Rng, type Strength, sum } from '@playloft/engine/rules';
import { search, type Searchable, type Skill, VICTORY } from '../kits/board/search';
import {
  CANNON,
  CHARIOT,
  COLUMNS,
  EMPTY,
  GENERAL,
  HORSE,
  kindOf,
  POINTS,
  rowOf,
  sideOf,
  SOLDIER,
} from './board';
import { keyOf, type Move, type Position, type State } from './match';
import { fromOf, isInCheck, legalPlies, shift, toOf, unshift } from './moves';

/** By kind. */
export const MATERIAL = [0, 0, 120, 120, 270, 600, 285, 30];
const SKILLS: Record<Strength, Skill> = {
  easy: { depth: 1, positions: 200, whim: 170 },
  medium: { depth: 2, positions: 2500, whim: 45 },
  hard: { depth: 8, positions: 11_000, whim: 6 },
};
/** A long game's later moves get less thought, which bounds the server's replay. */
const FULL_THOUGHT_PLIES = 70;

/** `rank` counts from the piece's own back rank, and `middle` from the edge to 4 on the middle file. */
function placeWorth(kind: number, rank: number, middle: number): number {
  if (kind === SOLDIER)
    return rank < 5
      ? (rank - 3) * 6 + Number(middle === 4) * 12
      : rank === 9
        ? 15 + 2 * middle
        : 35 + (rank - 4) * 3 * middle;
  if (kind === HORSE)
    return 5 * Math.min(middle, 3) + 6 * Math.min(rank, 7) - (rank === 1 && middle === 4 ? 25 : 0);
  if (kind === CHARIOT)
    return (
      4 * Math.min(middle, 3) +
      (rank === 0 ? 0 : 10 + Math.min(rank, 6) * 2) -
      (rank + middle === 0 ? 12 : 0)
    );
  if (kind === CANNON) return (middle === 4 && rank < 7 ? 20 : 0) + (rank === 2 ? 5 : 0);
  if (kind === GENERAL) return -14 * rank - 8 * (4 - middle);
  return middle === 4 ? 8 : 0;
}

/** By piece and point, for Red. */
const WORTHS = range(16).map((piece) =>
  POINTS.map((point) => {
    const [kind, isRed] = [kindOf(piece), sideOf(piece) === 0];
    const worth =
      at(MATERIAL, kind) +
      placeWorth(
        kind,
        isRed ? 9 - rowOf(point) : rowOf(point),
        4 - Math.abs((point % COLUMNS) - 4),
      );
    return kind === EMPTY ? 0 : isRed ? worth : -worth;
  }),
);
const worthOf = (piece: number, point: number): number => WORTHS[piece]?.[point] ?? 0;

export function searchable(
  position: Pick<Position, 'points' | 'side'>,
  seesExchanges = true,
): Searchable {
  const points = position.points.slice();
  const made: { ply: number; taken: number; lead: number }[] = [];
  let lead = sum(points.map(worthOf));
  function gainOf(ply: number): number {
    const [piece, to] = [at(points, fromOf(ply)), toOf(ply)];
    return worthOf(piece, to) - worthOf(piece, fromOf(ply)) - worthOf(at(points, to), to);
  }
  function ordered(plies: number[]): number[] {
    const sense = board.side === 0 ? 1 : -1;
    // Packed into one number, they sort without a call for each comparison.
    const packed = Int32Array.from(
      plies,
      (ply) => ((1000 - sense * gainOf(ply)) << 14) | ply,
    ).sort();
    return Array.from(packed, (both) => both & 0x3fff);
  }
  const board = {
    side: position.side,
    plies: (): number[] => ordered(legalPlies(points, board.side)),
    sharpPlies: (): number[] =>
      seesExchanges ? ordered(legalPlies(points, board.side, true)).slice(0, 3) : [],
    make(ply: number): void {
      const gain = gainOf(ply);
      made.push({ ply, taken: shift(points, ply), lead });
      lead += gain;
      board.side = 1 - board.side;
    },
    unmake(): void {
      const last = at(made, made.length - 1);
      made.pop();
      unshift(points, last.ply, last.taken);
      lead = last.lead;
      board.side = 1 - board.side;
    },
    value(): number {
      if (isInCheck(points, board.side) && legalPlies(points, board.side).length === 0)
        return -VICTORY + made.length;
      return board.side === 0 ? lead : -lead;
    },
    finalValue: (): number => -VICTORY,
  };
  return board;
}

export function bestPly({ position, plies }: State, strength: Strength, rng: Rng): number {
  const { points, side, visits } = position;
  const legal = legalPlies(points, side);
  const fresh = legal.filter((ply) => {
    const after = points.slice();
    shift(after, ply);
    const key = keyOf(after, 1 - side);
    return !visits.some(([seen]) => seen === key);
  });
  const skill = SKILLS[strength];
  const positions = plies > FULL_THOUGHT_PLIES ? skill.positions / 4 : skill.positions;
  // The beginner takes what is offered, and never asks what comes back.
  const board = searchable(position, strength !== 'easy' || rng.chance(0.6));
  return search(board, { ...skill, positions }, rng, fresh.length > 0 ? fresh : legal).ply;
}

export const opponent: Opponent<State, Move> = (state, strength, rng) => {
  const ply = bestPly(state, strength, rng);
  return { from: fromOf(ply), to: toOf(ply) };
};
