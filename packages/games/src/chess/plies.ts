/** How the pieces move. */
import {
  BISHOP,
  KING,
  kingOf,
  KNIGHT,
  make,
  OFF_BOARD,
  PAWN,
  pieceOn,
  type Ply,
  plyOf,
  type Position,
  QUEEN,
  RANK,
  rankOf,
  ROOK,
  squareAfter,
  unmake,
  WHITE,
} from './position';

const STRAIGHT = [1, -1, RANK, -RANK];
const DIAGONAL = [RANK + 1, RANK - 1, -RANK + 1, -RANK - 1];
const EVERY_WAY = [...STRAIGHT, ...DIAGONAL];
const LEAPS = [33, 31, 18, 14, -14, -18, -31, -33];
export const STEPS = [[], [], LEAPS, DIAGONAL, STRAIGHT, EVERY_WAY, EVERY_WAY];

export const PROMOTIONS = [QUEEN, ROOK, BISHOP, KNIGHT];

function isOn(position: Position, square: number, piece: number): boolean {
  return !(square & OFF_BOARD) && position.board[square] === piece;
}

function isEnemy(piece: number, side: number): boolean {
  return side === WHITE ? piece < 0 : piece > 0;
}

/** A search spends most of its time in the loops of this file, where an index beats `for…of`. */
export function isAttacked(position: Position, square: number, by: number): boolean {
  const { board } = position;
  for (let leap = 0; leap < LEAPS.length; leap += 1) {
    if (isOn(position, square + (LEAPS[leap] ?? 0), by * KNIGHT)) return true;
  }
  for (let way = 0; way < EVERY_WAY.length; way += 1) {
    const step = EVERY_WAY[way] ?? 0;
    let from = square + step;
    while (!(from & OFF_BOARD) && board[from] === 0) from += step;
    if (from & OFF_BOARD) continue;
    const piece = board[from];
    const slider = way < STRAIGHT.length ? ROOK : BISHOP;
    if (piece === by * slider || piece === by * QUEEN) return true;
    if (piece === by * KING && from === square + step) return true;
  }
  return (
    isOn(position, square - by * RANK - 1, by * PAWN) ||
    isOn(position, square - by * RANK + 1, by * PAWN)
  );
}

export function isInCheck(position: Position, side = position.side): boolean {
  return isAttacked(position, kingOf(position, side), -side);
}

function addPawnPly(plies: Ply[], from: number, to: number): void {
  if (rankOf(to) % 7 !== 0) plies.push(plyOf(from, to));
  else for (const piece of PROMOTIONS) plies.push(plyOf(from, to, piece));
}

function addPawnPlies(position: Position, from: number, plies: Ply[], quiet: boolean): void {
  const { side, passed } = position;
  const ahead = from + side * RANK;
  for (let to = ahead - 1; to <= ahead + 1; to += 2) {
    if (!(to & OFF_BOARD) && (to === passed || isEnemy(pieceOn(position, to), side)))
      addPawnPly(plies, from, to);
  }
  if (!isOn(position, ahead, 0) || !(quiet || rankOf(ahead) % 7 === 0)) return;
  addPawnPly(plies, from, ahead);
  const atHome = rankOf(from) === (side === WHITE ? 1 : 6);
  if (atHome && isOn(position, ahead + side * RANK, 0))
    addPawnPly(plies, from, ahead + side * RANK);
}

function canCastle(position: Position, king: number, way: number): boolean {
  const clear = isOn(position, king + way, 0) && isOn(position, king + 2 * way, 0);
  return clear && !isInCheck(position) && !isAttacked(position, king + way, -position.side);
}

function addCastling(position: Position, plies: Ply[]): void {
  const king = kingOf(position, position.side);
  const rights = position.side === WHITE ? position.castling : position.castling >> 2;
  if (rights & 1 && canCastle(position, king, 1)) plies.push(plyOf(king, king + 2));
  if (rights & 2 && isOn(position, king - 3, 0) && canCastle(position, king, -1))
    plies.push(plyOf(king, king - 2));
}

/** Plies that may still leave the king in check. Without `quiet`, only captures and promotions. */
export function candidatePlies(position: Position, quiet = true): Ply[] {
  const { board, side } = position;
  const plies: Ply[] = [];
  for (let from = 0; from < board.length; from = squareAfter(from)) {
    const piece = board[from] ?? 0;
    if (!isEnemy(piece, -side)) continue;
    const kind = piece * side;
    if (kind === PAWN) addPawnPlies(position, from, plies, quiet);
    const steps = STEPS[kind] ?? [];
    for (let way = 0; way < steps.length; way += 1) {
      const step = steps[way] ?? 0;
      for (let to = from + step; !(to & OFF_BOARD); to += step) {
        const other = board[to] ?? 0;
        if (other === 0 ? quiet : isEnemy(other, side)) plies.push(plyOf(from, to));
        if (other !== 0 || kind === KNIGHT || kind === KING) break;
      }
    }
  }
  if (quiet) addCastling(position, plies);
  return plies;
}

export function copyOf(position: Position): Position {
  const { board, side, castling, passed, whiteKing, blackKing } = position;
  return { board: [...board], side, castling, passed, whiteKing, blackKing };
}

export function legalPlies(original: Position): Ply[] {
  const position = copyOf(original);
  return candidatePlies(position).filter((ply) => {
    const trace = make(position, ply);
    const safe = !isInCheck(position, -position.side);
    unmake(position, ply, trace);
    return safe;
  });
}
