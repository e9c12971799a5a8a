/** Which cells are taken, as bits, so that a whole row is tried at once. Each deal tries many places. */
import type { Shape } from './shapes';

export const SIDE = 8;
const FULL_ROW = (1 << SIDE) - 1;

/** A number for each row, in which bit x is set if column x is taken. */
export type Outline = number[];

export function outlineOf(cells: readonly (object | null)[]): Outline {
  const rows: Outline = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let y = 0; y < SIDE; y += 1) {
    let row = 0;
    for (let x = 0; x < SIDE; x += 1) row |= Number(cells[y * SIDE + x] !== null) << x;
    rows[y] = row;
  }
  return rows;
}

/** Every anchor at which the shape fits, in the order of the cells. */
export function anchorsIn(rows: Outline, { width, height, cells }: Shape): number[] {
  const anchors: number[] = [];
  for (let top = 0; top + height <= SIDE; top += 1) {
    let blocked = 0;
    for (const { x, y } of cells) blocked |= (rows[top + y] ?? FULL_ROW) >> x;
    for (let left = 0; left + width <= SIDE; left += 1) {
      if (!(blocked & (1 << left))) anchors.push(top * SIDE + left);
    }
  }
  return anchors;
}

/** How many lines would be full with the shape at the anchor. */
export function linesMadeBy(rows: Outline, shape: Shape, anchor: number): number {
  const left = anchor % SIDE;
  const top = (anchor - left) / SIDE;
  let count = 0;
  let fullColumns = FULL_ROW;
  for (let y = 0; y < SIDE; y += 1) {
    const isCovered = y >= top && y < top + shape.height;
    const row = (rows[y] ?? 0) | (isCovered ? (shape.rows[y - top] ?? 0) << left : 0);
    if (row === FULL_ROW) count += 1;
    fullColumns &= row;
  }
  for (; fullColumns > 0; fullColumns >>= 1) count += fullColumns & 1;
  return count;
}

/** Rows are lines 0 to 7, and columns 8 to 15. */
export function fullLinesIn(rows: Outline): number[] {
  const lines: number[] = [];
  let fullColumns = FULL_ROW;
  rows.forEach((row, y) => {
    if (row === FULL_ROW) lines.push(y);
    fullColumns &= row;
  });
  for (let x = 0; fullColumns >> x; x += 1) if (fullColumns & (1 << x)) lines.push(SIDE + x);
  return lines;
}
