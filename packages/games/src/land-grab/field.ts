/** The grid of a farm. */
import { at, cellBeyond, type Offset, range, type Vec } from '@playloft/engine/rules';
import type { State, Way } from './state';

export const SIDE = 33;
export const CELLS = range(SIDE * SIDE);
export const WILD = -1;
export const BLOCKED = -2;
export const RIPE_TICKS = 660;

export const WAYS: readonly Way[] = [0, 1, 2, 3];
export const OFFSETS: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const NEIGHBOURS = CELLS.map((cell) =>
  OFFSETS.map((offset) => cellBeyond({ columns: SIDE, rows: SIDE }, cell, offset)),
);

export function beside(cell: number, way: Way): number | undefined {
  return at(NEIGHBOURS, cell)[way];
}

/** By quarter turns, clockwise. */
export function turned(way: Way, quarters: number): Way {
  return at(WAYS, (way + quarters + 4) % 4);
}

export function placeOf(cell: number): Vec {
  return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
}

export function cellAt({ x, y }: Vec): number {
  return Math.round(y) * SIDE + Math.round(x);
}

export function stepsBetween(one: number, other: number): number {
  return (
    Math.abs((one % SIDE) - (other % SIDE)) +
    Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE))
  );
}

export function isOpen(
  { owners }: Pick<State, 'owners'>,
  cell: number | undefined,
): cell is number {
  return cell !== undefined && owners[cell] !== BLOCKED;
}

export function isRipe({ owners, sownAt, clock }: State, cell: number): boolean {
  return at(owners, cell) >= 0 && clock - at(sownAt, cell) >= RIPE_TICKS;
}

/** The open cells within a radius. */
export function plotAround(state: Pick<State, 'owners'>, centre: number, radius: number): number[] {
  const middle = placeOf(centre);
  return CELLS.filter((cell) => {
    const [dx, dy] = [(cell % SIDE) - middle.x, Math.floor(cell / SIDE) - middle.y];
    return dx * dx + dy * dy <= radius * radius && isOpen(state, cell);
  });
}

/** By cell, the steps to the nearest of `sources`, or -1 where there is no way. */
export function stepsFrom(
  sources: readonly number[],
  mayEnter: (cell: number) => boolean,
): Int16Array {
  const steps = new Int16Array(CELLS.length).fill(-1);
  const queue = [...sources];
  for (const cell of sources) steps[cell] = 0;
  for (const cell of queue) {
    for (const next of at(NEIGHBOURS, cell)) {
      if (next === undefined || steps[next] !== -1 || !mayEnter(next)) continue;
      steps[next] = at(steps, cell) + 1;
      queue.push(next);
    }
  }
  return steps;
}
