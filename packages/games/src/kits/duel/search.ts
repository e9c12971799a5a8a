/** Looking ahead in a game for two in which nothing is hidden. */
import { at, type Rng } from '@playloft/engine/rules';

export interface Board<Position, Ply> {
  /** Likely good moves come first. None means that the game is over. */
  plies(position: Position): Ply[];
  after(position: Position, ply: Ply): Position;
  /** For the side to move. */
  value(position: Position): number;
  /** With no move left: a loss for the side to move, or else a draw. */
  isLost(position: Position): boolean;
  /** A move that must be followed up before the position is judged, such as a capture. */
  isForcing?(ply: Ply, position: Position): boolean;
}

export interface Mind<Position> {
  depth: number;
  /** The most that it misjudges a move by. */
  whim: number;
  /** Taken off a move for a reason that the board alone does not show, such as a repetition. */
  dislike?(this: void, next: Position): number;
}

const VICTORY = 100_000;

function negamax<Position, Ply>(
  board: Board<Position, Ply>,
  position: Position,
  depth: number,
  floor: number,
  ceiling: number,
): number {
  const plies = board.plies(position);
  const [first] = plies;
  // A nearer win is better, and a farther loss.
  if (first === undefined) return board.isLost(position) ? -VICTORY - 100 * depth : 0;
  if (depth <= 0 && !board.isForcing?.(first, position)) return board.value(position);
  let best = -Infinity;
  for (const ply of plies) {
    best = Math.max(
      best,
      -negamax(board, board.after(position, ply), depth - 1, -ceiling, -Math.max(floor, best)),
    );
    if (best >= ceiling) break;
  }
  return best;
}

/** What the next move in the list seems worth, given what the earlier ones seemed. */
export function weighNext<Position, Ply>(
  board: Board<Position, Ply>,
  position: Position,
  weights: readonly number[],
  { depth, whim, dislike }: Mind<Position>,
  rng: Rng,
): number {
  const next = board.after(position, at(board.plies(position), weights.length));
  const fancy = rng.int(0, whim) - (dislike?.(next) ?? 0);
  const floor = Math.max(-Infinity, ...weights) - fancy;
  return fancy - negamax(board, next, depth - 1, -Infinity, -floor);
}

export function bestPly<Position, Ply>(
  board: Board<Position, Ply>,
  position: Position,
  mind: Mind<Position>,
  rng: Rng,
): Ply {
  const plies = board.plies(position);
  const weights: number[] = [];
  while (weights.length < plies.length)
    weights.push(weighNext(board, position, weights, mind, rng));
  return at(plies, weights.indexOf(Math.max(...weights)));
}
