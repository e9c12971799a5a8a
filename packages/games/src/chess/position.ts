/**
 * A chess position, and moves made and unmade on it. The board is "0x88": sixteen squares a rank,
 * of which eight are real, so one mask says whether a step has left the board. a1 is 0.
 */
import { range } from '@playloft/engine/rules';

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const LETTERS = ' PNBRQK';

/** A side is a sign: a black rook is `BLACK * ROOK`. */
export const WHITE = 1;
export const BLACK = -1;

export const RANK = 16;
export const OFF_BOARD = 0x88;
export const NOWHERE = -1;
export const SQUARES = range(8 * RANK).filter((square) => !(square & OFF_BOARD));
export const OPENING = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';

export interface Position {
  board: number[];
  side: number;
  /** Bits, in the order of `KQkq`. */
  castling: number;
  /** The square that a pawn has just skipped. */
  passed: number;
  whiteKing: number;
  blackKing: number;
}

/** A ply is one side's move, packed into an integer because a search makes millions. */
export type Ply = number;

export const plyOf = (from: number, to: number, promotion = 0): Ply =>
  from | (to << 8) | (promotion << 16);
export const fromOf = (ply: Ply): number => ply & 0xff;
export const toOf = (ply: Ply): number => (ply >> 8) & 0xff;
export const promotionOf = (ply: Ply): number => (ply >> 16) & 7;
export const fileOf = (square: number): number => square & 7;
export const rankOf = (square: number): number => square >> 4;
/** In the order of `SQUARES`: after the h-file comes the a-file of the next rank. */
export const squareAfter = (square: number): number => (square + 9) & ~8;

export function nameOf(square: number): string {
  return `${'abcdefgh'[fileOf(square)]}${rankOf(square) + 1}`;
}

export function pieceOn({ board }: Position, square: number): number {
  return board[square] ?? 0;
}

export function kingOf(position: Position, side: number): number {
  return side === WHITE ? position.whiteKing : position.blackKing;
}

export function fromFen(fen: string): Position {
  const [ranks = '', side, rights = '', passed] = fen.split(' ');
  const marks = ranks
    .replace(/\d/g, (gap) => ' '.repeat(Number(gap)))
    .split('/')
    .toReversed();
  const board = range(8 * RANK).map((square) => {
    const mark = marks[rankOf(square)]?.[square % RANK] ?? ' ';
    return LETTERS.indexOf(mark.toUpperCase()) * (mark === mark.toUpperCase() ? WHITE : BLACK);
  });
  return {
    board,
    side: side === 'b' ? BLACK : WHITE,
    castling: ['K', 'Q', 'k', 'q'].reduce(
      (bits, right, bit) => bits | (Number(rights.includes(right)) << bit),
      0,
    ),
    passed: SQUARES.find((square) => nameOf(square) === passed) ?? NOWHERE,
    whiteKing: board.indexOf(WHITE * KING),
    blackKing: board.indexOf(BLACK * KING),
  };
}

/** The castling rights that survive a move from or to each square. */
const RIGHTS_KEPT = range(8 * RANK).map(
  (square) => 15 & ~({ h1: 1, a1: 2, e1: 3, h8: 4, a8: 8, e8: 12 }[nameOf(square)] ?? 0),
);

/** Where the piece that a ply takes stands. En passant, that is beside the pawn that takes it. */
export function victimSquare(position: Position, ply: Ply): number {
  const to = toOf(ply);
  const enPassant =
    to === position.passed && pieceOn(position, fromOf(ply)) === position.side * PAWN;
  return enPassant ? to - position.side * RANK : to;
}

/** The rook's half of the move, when a ply by `piece` castles. */
export function castlingRookPly(piece: number, ply: Ply): Ply | undefined {
  const step = toOf(ply) - fromOf(ply);
  if (Math.abs(piece) !== KING || Math.abs(step) !== 2) return undefined;
  return plyOf(fromOf(ply) + (step > 0 ? 3 : -4), fromOf(ply) + step / 2);
}

function shift({ board }: Position, from: number, to: number, piece: number): void {
  board[from] = 0;
  board[to] = piece;
}

function seatKing(position: Position, piece: number, square: number): void {
  if (piece === WHITE * KING) position.whiteKing = square;
  if (piece === BLACK * KING) position.blackKing = square;
}

/** What `unmake` needs besides the ply. */
export interface Trace {
  piece: number;
  victim: number;
  victimAt: number;
  castling: number;
  passed: number;
}

export function make(position: Position, ply: Ply): Trace {
  const { side, castling, passed } = position;
  const from = fromOf(ply);
  const to = toOf(ply);
  const piece = pieceOn(position, from);
  const victimAt = victimSquare(position, ply);
  const victim = pieceOn(position, victimAt);
  const rookPly = castlingRookPly(piece, ply);

  position.board[victimAt] = 0;
  shift(position, from, to, promotionOf(ply) ? side * promotionOf(ply) : piece);
  if (rookPly !== undefined) shift(position, fromOf(rookPly), toOf(rookPly), side * ROOK);
  seatKing(position, piece, to);
  position.castling &= (RIGHTS_KEPT[from] ?? 0) & (RIGHTS_KEPT[to] ?? 0);
  position.passed =
    piece === side * PAWN && Math.abs(to - from) === 2 * RANK ? (from + to) / 2 : NOWHERE;
  position.side = -side;
  return { piece, victim, victimAt, castling, passed };
}

export function unmake(position: Position, ply: Ply, trace: Trace): void {
  const { piece, victim, victimAt } = trace;
  const rookPly = castlingRookPly(piece, ply);
  position.side = -position.side;
  position.castling = trace.castling;
  position.passed = trace.passed;
  shift(position, toOf(ply), fromOf(ply), piece);
  position.board[victimAt] = victim;
  if (rookPly !== undefined) shift(position, toOf(rookPly), fromOf(rookPly), position.side * ROOK);
  seatKing(position, piece, fromOf(ply));
}
