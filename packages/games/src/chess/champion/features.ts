/** What the champion notices in a position. Each feature is a number, and `weights.json` has its worth. */
import { STEPS } from '../plies';
import {
  BISHOP,
  BLACK,
  fileOf,
  KING,
  kingOf,
  KNIGHT,
  OFF_BOARD,
  PAWN,
  type Position,
  QUEEN,
  RANK,
  rankOf,
  ROOK,
  squareAfter,
  WHITE,
} from '../position';

/** Where each kind of feature begins, with what tells its members apart. */
const TO_MOVE = 1;
const BISHOP_PAIR = TO_MOVE + 1;
const ISOLATED = BISHOP_PAIR + 1;
const DOUBLED = ISOLATED + 1;
/** Half open, or open. */
const ROOK_FILE = DOUBLED + 1;
/** Kind. */
const PIECE = ROOK_FILE + 2;
/** Kind, rank and file. */
const PLACE = PIECE + 7;
/** Kind, and the safe squares that it reaches. A king is counted as a queen, which shows how bare he is. */
const REACH = PLACE + 6 * 64;
/** The attacker's kind, the victim's, and whether it is the attacker's turn. */
const THREAT = REACH + 5 * 28;
/** Kind, and the squares by the other king that it reaches. */
const MENACE = THREAT + 5 * 6 * 2;
/** Whether there is a queen among them, and how many pieces reach such squares. */
const SIEGE = MENACE + 4 * 4;
/** Rank, and whether it has a neighbour beside it or a guard behind. */
const CHAIN = SIEGE + 2 * 5;
/** Rank, and whether its way is blocked. */
const PASSED = CHAIN + 8 * 2;
/** Whose king, whether the pawn is past the middle, and the steps between them. */
const ESCORT = PASSED + 8 * 2;
/** The king's own file or the next, and the rank of the hindmost pawn on it. */
const SHELTER = ESCORT + 2 * 2 * 8;
export const FEATURE_COUNT = SHELTER + 2 * 8;

const PHASE = [0, 0, 1, 1, 2, 4, 0];
export const FULL_PHASE = 24;
const NO_PAWN = 7;

interface Camp {
  side: number;
  pawns: number;
  bishops: number;
  phase: number;
  besiegers: number;
  queenBesieges: boolean;
  /** By file, from one before the a-file: the rank of its hindmost pawn, from its own side. */
  hindmost: Int8Array;
}

/** It is filled afresh for each position, since a search has no time to make new ones. */
export interface Survey {
  /** Black's features are below zero. */
  found: Int16Array;
  count: number;
  /** From 0 with only kings and pawns, to `FULL_PHASE`. */
  phase: number;
  white: Camp;
  black: Camp;
}

export function createSurvey(): Survey {
  const campOf = (side: number): Camp => {
    const counts = { pawns: 0, bishops: 0, phase: 0, besiegers: 0 };
    return { side, ...counts, queenBesieges: false, hindmost: new Int8Array(10) };
  };
  const found = new Int16Array(400);
  return { found, count: 0, phase: 0, white: campOf(WHITE), black: campOf(BLACK) };
}

function note(notes: Survey, { side }: Camp, feature: number): void {
  notes.found[notes.count] = side * feature;
  notes.count += 1;
}

const ownRank = (square: number, side: number): number =>
  side === WHITE ? rankOf(square) : 7 - rankOf(square);
export const stepsApart = (one: number, other: number): number =>
  Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));
const pawnOn = ({ hindmost }: Camp, file: number): number => hindmost[file + 1] ?? NO_PAWN;
const holds = ({ board }: Position, square: number, piece: number): boolean =>
  !(square & OFF_BOARD) && board[square] === piece;
const isGuardedByPawn = (position: Position, square: number, side: number): boolean =>
  holds(position, square - side * RANK - 1, side) ||
  holds(position, square - side * RANK + 1, side);

function noteThreat(position: Position, notes: Survey, own: Camp, kind: number, to: number): void {
  const victim = -own.side * (position.board[to] ?? 0);
  if (victim <= 0 || victim === KING) return;
  if (victim <= kind && isGuardedByPawn(position, to, -own.side)) return;
  note(notes, own, THREAT + 2 * (6 * (kind - 1) + victim) + Number(position.side === own.side));
}

function notePawn(position: Position, notes: Survey, square: number, own: Camp, other: Camp): void {
  const { side } = own;
  const [file, rank, ahead] = [fileOf(square), ownRank(square, side), square + side * RANK];
  if (file > 0) noteThreat(position, notes, own, PAWN, ahead - 1);
  if (file < 7) noteThreat(position, notes, own, PAWN, ahead + 1);
  if (pawnOn(own, file - 1) === NO_PAWN && pawnOn(own, file + 1) === NO_PAWN)
    note(notes, own, ISOLATED);
  if (pawnOn(own, file) < rank) note(notes, own, DOUBLED);
  if (holds(position, square + 1, side)) note(notes, own, CHAIN + 2 * rank);
  if (isGuardedByPawn(position, square, side)) note(notes, own, CHAIN + 2 * rank + 1);

  const guard = Math.min(pawnOn(other, file - 1), pawnOn(other, file), pawnOn(other, file + 1));
  if (7 - guard > rank) return;
  note(notes, own, PASSED + 2 * rank + Number(position.board[ahead] !== 0));
  const escort = ESCORT + (rank > 3 ? 8 : 0);
  note(notes, own, escort + stepsApart(ahead, kingOf(position, side)));
  note(notes, own, escort + 16 + stepsApart(ahead, kingOf(position, -side)));
}

function noteReach(position: Position, notes: Survey, from: number, kind: number, own: Camp): void {
  const { board } = position;
  const { side } = own;
  const steps = STEPS[kind] ?? [];
  const king = kingOf(position, -side);
  let squares = 0;
  let nearKing = 0;
  for (let way = 0; way < steps.length; way += 1) {
    const step = steps[way] ?? 0;
    for (let to = from + step; !(to & OFF_BOARD); to += step) {
      const piece = board[to] ?? 0;
      const gap = Math.abs(to - king);
      if (piece * side <= 0 && (kind === KING || !isGuardedByPawn(position, to, -side)))
        squares += 1;
      if (gap <= 1 || (gap >= RANK - 1 && gap <= RANK + 1)) nearKing += 1;
      if (piece !== 0 && kind !== KING) noteThreat(position, notes, own, kind, to);
      if (piece !== 0 || kind === KNIGHT) break;
    }
  }
  note(notes, own, REACH + 28 * (kind - KNIGHT) + squares);
  if (nearKing === 0 || kind === KING) return;
  note(notes, own, MENACE + 4 * (kind - KNIGHT) + Math.min(3, nearKing));
  own.besiegers += 1;
  own.queenBesieges ||= kind === QUEEN;
}

function notePiece(
  position: Position,
  notes: Survey,
  square: number,
  own: Camp,
  other: Camp,
): void {
  const { side } = own;
  const kind = (position.board[square] ?? 0) * side;
  const file = fileOf(square);
  // Files are counted from the edge that her own king is further from.
  const across = fileOf(kingOf(position, side)) > 3 ? file : 7 - file;
  note(notes, own, PIECE + kind);
  note(notes, own, PLACE + 64 * (kind - 1) + 8 * ownRank(square, side) + across);
  own.phase += PHASE[kind] ?? 0;
  if (kind === PAWN) return notePawn(position, notes, square, own, other);
  noteReach(position, notes, square, kind, own);
  if (kind === BISHOP && (own.bishops += 1) === 2) note(notes, own, BISHOP_PAIR);
  if (kind === ROOK && pawnOn(own, file) === NO_PAWN)
    note(notes, own, ROOK_FILE + Number(pawnOn(other, file) === NO_PAWN));
  if (kind !== KING) return;
  for (let near = Math.max(0, file - 1); near <= Math.min(7, file + 1); near += 1)
    note(notes, own, SHELTER + (near === file ? 0 : 8) + pawnOn(own, near));
}

function muster({ board }: Position, camp: Camp): void {
  camp.pawns = camp.bishops = camp.phase = camp.besiegers = 0;
  camp.queenBesieges = false;
  camp.hindmost[0] = camp.hindmost[9] = NO_PAWN;
  for (let file = 0; file < 8; file += 1) {
    let hindmost = NO_PAWN;
    for (let rank = 6; rank > 0; rank -= 1) {
      if (board[ownRank(rank * RANK, camp.side) * RANK + file] !== camp.side * PAWN) continue;
      hindmost = rank;
      camp.pawns += 1;
    }
    camp.hindmost[file + 1] = hindmost;
  }
}

function noteSiege(notes: Survey, camp: Camp): void {
  note(notes, camp, SIEGE + (camp.queenBesieges ? 5 : 0) + Math.min(4, camp.besiegers));
}

export function survey(position: Position, notes: Survey): Survey {
  const { board } = position;
  const { white, black } = notes;
  notes.count = 0;
  muster(position, white);
  muster(position, black);
  for (let square = 0; square < board.length; square = squareAfter(square)) {
    const piece = board[square] ?? 0;
    if (piece > 0) notePiece(position, notes, square, white, black);
    if (piece < 0) notePiece(position, notes, square, black, white);
  }
  noteSiege(notes, white);
  noteSiege(notes, black);
  note(notes, position.side === WHITE ? white : black, TO_MOVE);
  notes.phase = Math.min(FULL_PHASE, white.phase + black.phase);
  return notes;
}
