/** A floor is a grid of squares, counted row by row, and always has a wall right round it. */
import { range, type Vec, vec } from '@playloft/engine/rules';

export const COLUMNS = 22;
export const ROWS = 19;
export const SQUARES = range(COLUMNS * ROWS);
export const STEPS = { left: -1, up: -COLUMNS, right: 1, down: COLUMNS };
export type Way = keyof typeof STEPS;
export const WAYS = ['left', 'up', 'right', 'down'] as const;

const SIGHT = 4;

export const pointOf = (square: number): Vec => ({
  x: square % COLUMNS,
  y: Math.floor(square / COLUMNS),
});
export const squareAt = ({ x, y }: Vec): number => y * COLUMNS + x;
export const besides = (square: number): number[] => WAYS.map((way) => square + STEPS[way]);

export function stepsBetween(one: number, other: number): number {
  const { x, y } = vec.subtract(pointOf(one), pointOf(other));
  return Math.abs(x) + Math.abs(y);
}

/** Whether light passes between two squares. It may lean either way round a corner. */
export function isInSight(open: readonly number[], from: number, to: number): boolean {
  const [start, end] = [pointOf(from), pointOf(to)];
  const length = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  if (vec.distance(start, end) > SIGHT + 0.5) return false;
  return [0.2, -0.2].some((lean) => {
    for (let step = 1; step < length; step += 1) {
      const { x, y } = vec.mix(start, end, step / length);
      if (!open[squareAt({ x: Math.round(x + lean), y: Math.round(y + lean) })]) return false;
    }
    return true;
  });
}

export function squaresInSight(open: readonly number[], from: number): number[] {
  const { x, y } = pointOf(from);
  const seen: number[] = [];
  for (let row = Math.max(0, y - SIGHT); row <= Math.min(ROWS - 1, y + SIGHT); row += 1) {
    for (
      let column = Math.max(0, x - SIGHT);
      column <= Math.min(COLUMNS - 1, x + SIGHT);
      column += 1
    ) {
      if (isInSight(open, from, row * COLUMNS + column)) seen.push(row * COLUMNS + column);
    }
  }
  return seen;
}

/** The shortest walk to the nearest square that is wanted, without the square that it starts on. */
export function pathTo(
  from: number,
  isWanted: (square: number) => boolean,
  canEnter: (square: number) => boolean,
): number[] | undefined {
  const cameFrom = new Map([[from, from]]);
  for (const square of cameFrom.keys()) {
    if (square !== from && isWanted(square)) {
      const path = [];
      for (let back = square; back !== from; back = cameFrom.get(back) ?? from) path.unshift(back);
      return path;
    }
    for (const next of besides(square))
      if (!cameFrom.has(next) && canEnter(next)) cameFrom.set(next, square);
  }
  return undefined;
}
