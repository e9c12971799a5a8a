/** Proofs of mate, by trying everything. */
import { copyOf, isInCheck, legalPlies } from './plies';
import { make, type Ply, type Position } from './position';

export function after(position: Position, ply: Ply): Position {
  const next = copyOf(position);
  make(next, ply);
  return next;
}

/** Whether a ply mates within that many of its side's moves, itself included, whatever the defence. */
export function forcesMate(position: Position, ply: Ply, moves: number): boolean {
  const next = after(position, ply);
  if (moves === 1 && !isInCheck(next)) return false;
  const replies = legalPlies(next);
  if (replies.length === 0) return isInCheck(next);
  return moves > 1 && replies.every((reply) => hasMate(after(next, reply), moves - 1));
}

export function hasMate(position: Position, moves: number): boolean {
  return legalPlies(position).some((ply) => forcesMate(position, ply, moves));
}
