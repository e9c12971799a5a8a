/** The 8 x 8 board: what fits where, and what a placement bursts. */
import { at, range } from '@playloft/engine/rules';
import { anchorsIn, fullLinesIn, outlineOf, SIDE } from './outline';
import { type Shape, SHAPES } from './shapes';

export { SIDE };
export const CELLS = SIDE * SIDE;

export type Kind = 'plain' | 'gem' | 'bomb' | 'ice' | 'cracked';

export interface Block {
  color: number;
  kind: Kind;
}

/** Row by row from the top left. */
export type Board = (Block | null)[];

export interface Piece {
  shape: number;
  /** One for each cell of the shape. */
  blocks: Block[];
}

export interface Burst {
  lines: number[][];
  /** Each block that left the board, and where it was. */
  broken: { cell: number; block: Block }[];
  cracked: number[];
}

export const EVERY_CELL = range(CELLS);
const ROWS = range(SIDE).map((y) => range(SIDE).map((x) => y * SIDE + x));
const COLUMNS = range(SIDE).map((x) => range(SIDE).map((y) => y * SIDE + x));
const LINES = [...ROWS, ...COLUMNS];

export function columnOf(cell: number): number {
  return cell % SIDE;
}

export function rowOf(cell: number): number {
  return Math.floor(cell / SIDE);
}

export function shapeOf(piece: Piece): Shape {
  return at(SHAPES, piece.shape);
}

/** An anchor is the cell under the top left corner of a shape's bounds. */
export function isOnBoard(shape: Shape, anchor: number): boolean {
  return columnOf(anchor) + shape.width <= SIDE && rowOf(anchor) + shape.height <= SIDE;
}

export function cellsUnder(piece: Piece, anchor: number): number[] {
  return shapeOf(piece).cells.map(({ x, y }) => anchor + y * SIDE + x);
}

export function fits(board: Board, piece: Piece, anchor: number): boolean {
  const shape = shapeOf(piece);
  if (!isOnBoard(shape, anchor)) return false;
  for (const { x, y } of shape.cells) if (board[anchor + y * SIDE + x]) return false;
  return true;
}

export function anchorsFor(board: Board, piece: Piece): number[] {
  return anchorsIn(outlineOf(board), shapeOf(piece));
}

export function fitsAnywhere(board: Board, piece: Piece): boolean {
  return EVERY_CELL.some((anchor) => fits(board, piece, anchor));
}

export function fullLines(board: Board): number[][] {
  return fullLinesIn(outlineOf(board)).map((line) => at(LINES, line));
}

const CELLS_AROUND = EVERY_CELL.map((centre) => {
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1;
  return EVERY_CELL.filter(
    (cell) => near(columnOf(cell), columnOf(centre)) && near(rowOf(cell), rowOf(centre)),
  );
});

/** Puts the piece down and bursts what it completes. It replaces blocks and never changes one. */
export function place(board: Board, piece: Piece, anchor: number): Burst {
  shapeOf(piece).cells.forEach(({ x, y }, index) => {
    board[anchor + y * SIDE + x] = at(piece.blocks, index);
  });
  const burst: Burst = { lines: fullLines(board), broken: [], cracked: [] };
  if (burst.lines.length === 0) return burst;
  // A set visits what is added while it is walked, so one bomb sets off the next.
  const struck = new Set<number>();
  for (const line of burst.lines) for (const cell of line) struck.add(cell);
  for (const cell of struck) {
    const block = board[cell];
    if (!block) continue;
    if (block.kind === 'bomb') at(CELLS_AROUND, cell).forEach((near) => struck.add(near));
    if (block.kind === 'ice') burst.cracked.push(cell);
    else burst.broken.push({ cell, block });
    board[cell] = block.kind === 'ice' ? { ...block, kind: 'cracked' } : null;
  }
  return burst;
}
