/** What a search remembers of the positions that it has met, by a hash of each. */
import { createRng, range } from '@playloft/engine/rules';
import {
  fromOf,
  KING,
  pieceOn,
  type Ply,
  type Position,
  RANK,
  SQUARES,
  toOf,
  type Trace,
  castlingRookPly,
} from '../position';

const rng = createRng(64);
const KEYS = Int32Array.from(range((2 * KING + 1) * 8 * RANK), () => rng.int(0, 0x3fffffff));
const keyFor = (piece: number, square: number): number =>
  piece === 0 ? 0 : (KEYS[(piece + KING) * 8 * RANK + square] ?? 0);
/** The row of keys that no piece uses serves for the rest of a position. */
const spareKey = (index: number): number => KEYS[KING * 8 * RANK + index] ?? 0;

export const TURN_KEY = spareKey(16);

export function hashOf(position: Position): number {
  return SQUARES.reduce(
    (hash, square) => hash ^ keyFor(pieceOn(position, square), square),
    spareKey(position.castling) ^ (position.side > 0 ? 0 : TURN_KEY),
  );
}

/** `position` is as the ply left it. */
export function hashAfter(hash: number, position: Position, ply: Ply, trace: Trace): number {
  if (castlingRookPly(trace.piece, ply) !== undefined) return hashOf(position);
  const moved = keyFor(trace.piece, fromOf(ply)) ^ keyFor(pieceOn(position, toOf(ply)), toOf(ply));
  const rights = spareKey(trace.castling) ^ spareKey(position.castling);
  return hash ^ moved ^ keyFor(trace.victim, trace.victimAt) ^ rights ^ TURN_KEY;
}

export interface Finding {
  ply: Ply;
  depth: number;
  /** The position's worth lies between these. */
  least: number;
  most: number;
}

export type Memory = Map<number, Finding>;
