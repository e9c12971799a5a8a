/** The 64 squares, row by row. Each holds a side, or EMPTY. */
import { at, cellBeyond, range, SIDES_AND_CORNERS } from '@playloft/engine/rules';

export const SIZE = 8;
export const EMPTY = -1;
export const SQUARES = range(SIZE * SIZE);
export const CORNERS = [0, 7, 56, 63];

const GRID = { columns: SIZE, rows: SIZE };

/** From each square, the lines to the edge that are long enough to flip along. */
const RAYS = SQUARES.map((square) =>
  SIDES_AND_CORNERS.map((way) => {
    const ray: number[] = [];
    for (
      let next = cellBeyond(GRID, square, way);
      next !== undefined;
      next = cellBeyond(GRID, next, way)
    )
      ray.push(next);
    return ray;
  }).filter((ray) => ray.length >= 2),
);

export function firstSquares(): number[] {
  return SQUARES.map((square) => ({ 27: 1, 28: 0, 35: 0, 36: 1 })[square] ?? EMPTY);
}

/** How many of the other side's a disc would trap along a ray. */
function trapped(squares: readonly number[], ray: number[], side: number): number {
  let count = 0;
  for (const square of ray) {
    const held = squares[square];
    if (held !== 1 - side) return held === side ? count : 0;
    count += 1;
  }
  return 0;
}

export function canPlay(squares: readonly number[], square: number, side: number): boolean {
  if (squares[square] !== EMPTY) return false;
  for (const ray of at(RAYS, square)) if (trapped(squares, ray, side) > 0) return true;
  return false;
}

export function flipsOf(squares: readonly number[], square: number, side: number): number[] {
  const flips: number[] = [];
  if (squares[square] !== EMPTY) return flips;
  for (const ray of at(RAYS, square)) {
    const count = trapped(squares, ray, side);
    for (let step = 0; step < count; step += 1) flips.push(at(ray, step));
  }
  return flips;
}

export function playable(squares: readonly number[], side: number, order = SQUARES): number[] {
  return order.filter((square) => canPlay(squares, square, side));
}

export function countOf(squares: readonly number[], held: number): number {
  return squares.filter((one) => one === held).length;
}
