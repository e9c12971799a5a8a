/**
 * The champion's worth of a position to the side to move, in hundredths of a pawn. Each feature
 * has a value for the middle game and one for the ending, blended by what is left on the board.
 */
import { centrality, PLACE_BONUSES } from '../evaluation';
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
  RANK,
  rankOf,
  ROOK,
  squareAfter,
  WHITE,
} from '../position';

/** By kind of piece. */
const EARLY = [0, 82, 345, 345, 470, 1010, 0];
const LATE = [0, 108, 305, 315, 540, 970, 0];
const PHASE = [0, 0, 1, 1, 2, 4, 0];
const WORTH_A_SQUARE = [0, 0, 5, 5, 3, 1, 0];
const USUAL_SQUARES = [0, 0, 5, 6, 6, 12, 0];
const MENACE = [0, 0, 3, 2, 3, 4, 0];
const FULL_PHASE = 24;
/** By rank. */
const PASSED = [0, 6, 10, 22, 42, 75, 125, 0];
const SHELTER = [0, 0, 8, 20, 26, 28, 28, 30];
const NO_PAWN = 7;

interface Tally {
  early: number;
  late: number;
  phase: number;
  pawns: number;
  bishops: number;
  menace: number;
  attackers: number;
  /** By file, from one before the a-file: the rank of its hindmost pawn, from its own side. */
  hindmost: number[];
}

const ownRank = (square: number, side: number): number =>
  side === WHITE ? rankOf(square) : 7 - rankOf(square);
const stepsApart = (one: number, other: number): number =>
  Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));
const pawnOn = ({ hindmost }: Tally, file: number): number => hindmost[file + 1] ?? NO_PAWN;

function blankTally(): Tally {
  const hindmost = [7, 7, 7, 7, 7, 7, 7, 7, 7, 7];
  return { early: 0, late: 0, phase: 0, pawns: 0, bishops: 0, menace: 0, attackers: 0, hindmost };
}

function judgePawn(
  position: Position,
  square: number,
  side: number,
  own: Tally,
  other: Tally,
): void {
  const file = fileOf(square);
  const rank = ownRank(square, side);
  const isAlone = pawnOn(own, file - 1) === NO_PAWN && pawnOn(own, file + 1) === NO_PAWN;
  const weakness = 12 * Number(isAlone) + 12 * Number(pawnOn(own, file) < rank);
  own.early -= weakness;
  own.late += 2 * rank - weakness;
  const guard = Math.min(pawnOn(other, file - 1), pawnOn(other, file), pawnOn(other, file + 1));
  if (7 - guard > rank) return;
  const ahead = square + side * RANK;
  const worth = (PASSED[rank] ?? 0) >> Number(position.board[ahead] !== 0);
  const escort =
    2 * stepsApart(ahead, kingOf(position, -side)) - stepsApart(ahead, kingOf(position, side));
  own.early += worth >> 2;
  own.late += worth + (rank > 2 ? 2 * (rank - 2) * escort : 0);
}

/** The squares that it reaches, and those of them that lie by the other king. */
function judgeReach(
  position: Position,
  from: number,
  side: number,
  kind: number,
  own: Tally,
): void {
  const { board } = position;
  const steps = STEPS[kind] ?? [];
  const king = kingOf(position, -side);
  let squares = 0;
  let nearKing = 0;
  for (let way = 0; way < steps.length; way += 1) {
    const step = steps[way] ?? 0;
    for (let to = from + step; !(to & OFF_BOARD); to += step) {
      const piece = board[to] ?? 0;
      const gap = Math.abs(to - king);
      if (piece * side <= 0) squares += 1;
      if (gap <= 1 || (gap >= RANK - 1 && gap <= RANK + 1)) nearKing += 1;
      if (piece !== 0 || kind === KNIGHT) break;
    }
  }
  const worth = (WORTH_A_SQUARE[kind] ?? 0) * (squares - (USUAL_SQUARES[kind] ?? 0));
  own.early += worth;
  own.late += worth;
  own.menace += nearKing * (MENACE[kind] ?? 0);
  own.attackers += Number(nearKing > 0);
}

function judgePiece(
  position: Position,
  square: number,
  side: number,
  own: Tally,
  other: Tally,
): void {
  const kind = (position.board[square] ?? 0) * side;
  const file = fileOf(square);
  const place = PLACE_BONUSES[kind * 8 * RANK + (side === WHITE ? square : square ^ 0x70)] ?? 0;
  own.early += (EARLY[kind] ?? 0) + (kind === KING ? place : place - (place >> 2));
  own.late += LATE[kind] ?? 0;
  own.phase += PHASE[kind] ?? 0;
  if (kind === PAWN) return judgePawn(position, square, side, own, other);
  if (kind !== ROOK) own.late += (kind === KING ? 12 : 4) * (centrality(square) - 3);
  if (kind === KING) {
    for (let near = Math.max(0, file - 1); near <= Math.min(7, file + 1); near += 1)
      own.early -= SHELTER[pawnOn(own, near)] ?? 0;
    return;
  }
  judgeReach(position, square, side, kind, own);
  if (kind === BISHOP) own.bishops += 1;
  if (kind === ROOK && pawnOn(own, file) === NO_PAWN)
    own.early += pawnOn(other, file) === NO_PAWN ? 30 : 14;
}

function worthOf({ early, late, bishops, menace, attackers }: Tally, phase: number): number {
  const attack = attackers > 1 ? Math.min(350, 0.6 * menace * menace) : menace;
  const blended = ((early + attack) * phase + late * (FULL_PHASE - phase)) / FULL_PHASE;
  return blended + (bishops > 1 ? 35 : 0);
}

export function judge(position: Position): number {
  const { board } = position;
  const white = blankTally();
  const black = blankTally();
  for (let square = RANK; square < 7 * RANK; square = squareAfter(square)) {
    const side = board[square] ?? 0;
    if (side !== WHITE * PAWN && side !== BLACK * PAWN) continue;
    const own = side === WHITE ? white : black;
    own.pawns += 1;
    own.hindmost[fileOf(square) + 1] = Math.min(pawnOn(own, fileOf(square)), ownRank(square, side));
  }
  for (let square = 0; square < board.length; square = squareAfter(square)) {
    const piece = board[square] ?? 0;
    if (piece > 0) judgePiece(position, square, WHITE, white, black);
    if (piece < 0) judgePiece(position, square, BLACK, black, white);
  }
  const phase = Math.min(FULL_PHASE, white.phase + black.phase);
  let lead = worthOf(white, phase) - worthOf(black, phase);
  const ahead = lead > 0 ? white : black;
  const behind = lead > 0 ? black : white;
  // Without pawns, one more knight or bishop cannot win. More than that drives the king to the edge.
  if (ahead.pawns === 0 && ahead.phase - behind.phase <= 1) lead /= 8;
  else if (behind.phase === 0 && behind.pawns === 0)
    lead += Math.sign(lead) * 12 * (7 - stepsApart(position.whiteKing, position.blackKing));
  return Math.trunc(lead) * position.side + 12;
}
