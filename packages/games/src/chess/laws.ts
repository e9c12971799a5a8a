/** How a game ends, and how its moves are written down. */
import { copyOf, isInCheck, legalPlies } from './plies';
import {
  BISHOP,
  castlingRookPly,
  fileOf,
  fromOf,
  KING,
  KNIGHT,
  LETTERS,
  make,
  nameOf,
  PAWN,
  pieceOn,
  type Ply,
  type Position,
  promotionOf,
  rankOf,
  SQUARES,
  toOf,
  victimSquare,
} from './position';

export type Ending =
  | 'checkmate'
  | 'stalemate'
  | 'repetition'
  | 'fifty-moves'
  | 'dead-position'
  | 'agreement'
  | 'time';

/** Equal for positions that count as the same: en passant matters only if it can be played. */
export function keyOf(position: Position): string {
  const { side, castling, passed } = position;
  const canTake =
    passed >= 0 && legalPlies(position).some((ply) => victimSquare(position, ply) !== toOf(ply));
  const pieces = String.fromCharCode(...SQUARES.map((square) => 77 + pieceOn(position, square)));
  return `${pieces} ${side} ${castling} ${canTake ? passed : ''}`;
}

/** Bare kings, one knight, or bishops that all keep to one colour. */
function isDead(position: Position): boolean {
  const kindOn = (square: number): number => Math.abs(pieceOn(position, square));
  const others = SQUARES.filter((square) => kindOn(square) !== 0 && kindOn(square) !== KING);
  const shades = new Set(others.map((square) => (fileOf(square) + rankOf(square)) % 2));
  if (others.length === 1 && others.every((square) => kindOn(square) === KNIGHT)) return true;
  return shades.size <= 1 && others.every((square) => kindOn(square) === BISHOP);
}

/** `seen` holds each position since the last capture or pawn move, this one last. */
export function endingOf(position: Position, seen: readonly string[]): Ending | null {
  if (legalPlies(position).length === 0) return isInCheck(position) ? 'checkmate' : 'stalemate';
  if (isDead(position)) return 'dead-position';
  if (seen.filter((key) => key === seen.at(-1)).length >= 3) return 'repetition';
  return seen.length > 100 ? 'fifty-moves' : null;
}

function originOf(position: Position, ply: Ply): string {
  const from = fromOf(ply);
  const twins = legalPlies(position)
    .filter((other) => toOf(other) === toOf(ply))
    .map(fromOf)
    .filter((square) => square !== from && pieceOn(position, square) === pieceOn(position, from));
  if (twins.length === 0) return '';
  if (twins.every((square) => fileOf(square) !== fileOf(from))) return nameOf(from).charAt(0);
  return twins.every((square) => rankOf(square) !== rankOf(from))
    ? nameOf(from).charAt(1)
    : nameOf(from);
}

/** Standard algebraic notation. */
export function notationOf(position: Position, ply: Ply): string {
  const after = copyOf(position);
  const { piece, victim } = make(after, ply);
  const kind = Math.abs(piece);
  const threat = isInCheck(after) ? (legalPlies(after).length > 0 ? '+' : '#') : '';
  if (castlingRookPly(piece, ply) !== undefined)
    return (toOf(ply) > fromOf(ply) ? 'O-O' : 'O-O-O') + threat;

  const pawnFile = victim ? nameOf(fromOf(ply)).charAt(0) : '';
  const mover = kind === PAWN ? pawnFile : LETTERS.charAt(kind) + originOf(position, ply);
  const promotion = promotionOf(ply) ? `=${LETTERS.charAt(promotionOf(ply))}` : '';
  return `${mover}${victim ? 'x' : ''}${nameOf(toOf(ply))}${promotion}${threat}`;
}

/** Reads algebraic notation as people write it: marks, `x` and `=` are optional, and a zero castles. */
export function plyWritten(position: Position, written: string): Ply | undefined {
  const bare = (words: string): string =>
    words.replaceAll('0', 'O').replace(/[x=+#!?:-]|e\.p\./g, '');
  const wanted = bare(written);
  return legalPlies(position).find((ply) => {
    const kind = Math.abs(pieceOn(position, fromOf(ply)));
    const [from, to] = [nameOf(fromOf(ply)), nameOf(toOf(ply))];
    const [letter, promotion] = [kind === PAWN ? 0 : kind, promotionOf(ply)].map((one) =>
      LETTERS.charAt(one).trim(),
    );
    const wordy = (kind === PAWN ? [from] : [from, ...from.split('')]).map(
      (origin) => `${letter}${origin}${to}${promotion}`,
    );
    return wordy.includes(wanted) || bare(notationOf(position, ply)) === wanted;
  });
}
