/** The moves of English checkers. */
import { at } from '@playloft/engine/rules';
import type { Board } from '../kits/duel/search';
import { darkSquaresOf, endOf, KING, type Ply, type Position } from './position';

const rowOf = (square: number): number => square >> 3;
const DARK_SQUARES = darkSquaresOf(8);

const HEADINGS = { upward: [-9, -7], downward: [7, 9], any: [-9, -7, 7, 9] };
const WORTH = { man: 100, king: 130, advance: 3, homeRow: 9, centre: 4, closing: 5 };

const isJump = (ply: Ply): boolean => Math.abs(at(ply, 0) - at(ply, 1)) > 9;

function victimsOf(ply: Ply): number[] {
  return isJump(ply) ? ply.slice(1).map((square, hop) => (square + at(ply, hop)) / 2) : [];
}

function headingsOf(piece: number): number[] {
  return Math.abs(piece) === KING ? HEADINGS.any : piece > 0 ? HEADINGS.upward : HEADINGS.downward;
}

/** A step that wraps round the edge of the board lands on a light square, or in the wrong row. */
function isFree(squares: number[], from: number, to: number, rows: number): boolean {
  return (
    squares[to] === 0 && Math.abs(rowOf(to) - rowOf(from)) === rows && (rowOf(to) + to) % 2 === 1
  );
}

/** Lifts each jumped piece as it goes, and puts it back afterwards. */
function addJumps(squares: number[], piece: number, path: Ply, found: Ply[]): void {
  const from = endOf(path);
  const before = found.length;
  for (const heading of headingsOf(piece)) {
    const victim = squares[from + heading] ?? 0;
    if (victim * piece >= 0 || !isFree(squares, from, from + 2 * heading, 2)) continue;
    squares[from + heading] = 0;
    addJumps(squares, piece, [...path, from + 2 * heading], found);
    squares[from + heading] = victim;
  }
  if (found.length === before && path.length > 1) found.push(path);
}

function plies({ squares, side }: Position): Ply[] {
  const jumps: Ply[] = [];
  const steps: Ply[] = [];
  const scratch = squares.slice();
  for (const from of DARK_SQUARES) {
    const piece = squares[from] ?? 0;
    if (piece * side <= 0) continue;
    scratch[from] = 0;
    addJumps(scratch, piece, [from], jumps);
    scratch[from] = piece;
    for (const heading of headingsOf(piece)) {
      if (isFree(squares, from, from + heading, 1)) steps.push([from, from + heading]);
    }
  }
  return jumps.length > 0 ? jumps : steps;
}

function after({ squares: before, side }: Position, ply: Ply): Position {
  const squares = before.slice();
  const piece = at(squares, at(ply, 0));
  for (const square of [at(ply, 0), ...victimsOf(ply)]) squares[square] = 0;
  squares[endOf(ply)] = rowOf(endOf(ply)) === (side > 0 ? 0 : 7) ? KING * side : piece;
  return { squares, side: -side };
}

/** How far the kings of one side stand from their nearest prey. */
function aloofness(squares: number[], side: number): number {
  let total = 0;
  for (const king of DARK_SQUARES) {
    if (squares[king] !== KING * side) continue;
    let nearest = 7;
    for (const prey of DARK_SQUARES) {
      if ((squares[prey] ?? 0) * side < 0)
        nearest = Math.min(
          nearest,
          Math.max(Math.abs(rowOf(prey) - rowOf(king)), Math.abs((prey & 7) - (king & 7))),
        );
    }
    total += nearest;
  }
  return total;
}

/** The side that is ahead wants to trade pieces, and to close in. */
function value({ squares, side }: Position): number {
  let material = 0;
  let placing = 0;
  let pieces = 0;
  for (const square of DARK_SQUARES) {
    const piece = squares[square] ?? 0;
    if (piece === 0) continue;
    const isKing = Math.abs(piece) === KING;
    const advance = piece > 0 ? 7 - rowOf(square) : rowOf(square);
    const standing = isKing
      ? WORTH.advance * 7
      : advance === 0
        ? WORTH.homeRow
        : WORTH.advance * advance;
    pieces += 1;
    material += Math.sign(piece) * (isKing ? WORTH.king : WORTH.man);
    placing +=
      Math.sign(piece) * (standing + (Math.abs((square & 7) - 3.5) < 2 ? WORTH.centre : 0));
  }
  const leader = Math.sign(material);
  const chase = leader === 0 ? 0 : leader * WORTH.closing * aloofness(squares, leader);
  return side * (Math.round(material * (1 + 4 / pieces)) + placing - chase);
}

export const english: Board<Position, Ply> = {
  plies,
  after,
  value,
  isLost: () => true,
  isForcing: isJump,
};
