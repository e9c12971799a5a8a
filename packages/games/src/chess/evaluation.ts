/** What a position is worth to the side to move, in hundredths of a pawn. */
import { range } from '@playloft/engine/rules';
import {
  BISHOP,
  fileOf,
  KING,
  KNIGHT,
  PAWN,
  type Position,
  QUEEN,
  RANK,
  rankOf,
  ROOK,
  squareAfter,
} from './position';

const VALUES = [0, 100, 310, 325, 500, 925, 0];
/** With less than this on the board, pawns aside, kings come out and pawns run. */
const ENDGAME_MATERIAL = 2600;

export function valueOf(piece: number): number {
  return VALUES[Math.abs(piece)] ?? 0;
}

/** From 0 in a corner to 6 in the middle. */
export function centrality(square: number): number {
  return (
    Math.min(fileOf(square), 7 - fileOf(square)) + Math.min(rankOf(square), 7 - rankOf(square))
  );
}

/** For a white piece, before the endgame. */
function placeBonus(kind: number, square: number): number {
  const [file, rank] = [fileOf(square), rankOf(square)];
  const central = file === 3 || file === 4;
  const undeveloped = rank === 0 ? 12 : 0;
  if (kind === PAWN)
    return (central ? 14 * Math.min(rank - 1, 2) : 2 * rank) + (rank > 4 ? 20 * (rank - 4) : 0);
  if (kind === KNIGHT) return 9 * centrality(square) - undeveloped - 25;
  if (kind === BISHOP) return 4 * centrality(square) - undeveloped;
  if (kind === ROOK) return (central ? 8 : 0) + (rank === 6 ? 20 : 0);
  if (kind === QUEEN) return centrality(square) - (rank > 1 ? 8 : 0);
  return (central || file === 5 ? 0 : 35) - 25 * rank;
}

export const PLACE_BONUSES = range(KING + 1).flatMap((kind) =>
  range(8 * RANK).map((square) => placeBonus(kind, square)),
);

/** Kings to the middle, and the stronger one towards the other, to help with the mate. */
function endgameKings({ whiteKing, blackKing }: Position, lead: number): number {
  const gap =
    Math.abs(fileOf(whiteKing) - fileOf(blackKing)) +
    Math.abs(rankOf(whiteKing) - rankOf(blackKing));
  const hunt = Math.abs(lead) > 300 ? Math.sign(lead) * 8 * (14 - gap) : 0;
  return 12 * (centrality(whiteKing) - centrality(blackKing)) + hunt;
}

export function evaluate(position: Position): number {
  let lead = 0;
  let kingSafety = 0;
  let pawnRace = 0;
  let material = 0;
  const { board } = position;
  for (let square = 0; square < board.length; square = squareAfter(square)) {
    const piece = board[square] ?? 0;
    if (piece === 0) continue;
    const side = piece > 0 ? 1 : -1;
    const kind = piece * side;
    const ownSquare = side > 0 ? square : square ^ 0x70;
    const worth = valueOf(kind) + (PLACE_BONUSES[kind * 8 * RANK + ownSquare] ?? 0);
    if (kind === KING) kingSafety += side * worth;
    else lead += side * worth;
    if (kind === PAWN) pawnRace += side * 2 * rankOf(ownSquare) * rankOf(ownSquare);
    else material += valueOf(kind);
  }
  const phase = material < ENDGAME_MATERIAL ? pawnRace + endgameKings(position, lead) : kingSafety;
  return (lead + phase) * position.side;
}
