/** The way through the caves, cell by cell. */
import {
  at,
  cellsAround,
  clamp,
  flood,
  type GridSize,
  minBy,
  SIDES,
  type Vec,
  vec,
} from '@playloft/engine/rules';
import { CELL, gridOf, markAt, middleOf, padsOf } from './caves';
import { parcelsOf, shipOf, type State } from './state';

function cellOf({ columns, rows }: GridSize, { x, y }: Vec): number {
  return (
    clamp(Math.floor(y / CELL), 0, rows - 1) * columns + clamp(Math.floor(x / CELL), 0, columns - 1)
  );
}

/** The middles of the cells that lead from one place to another, both included. It keeps off the floor. */
export function routeBetween(level: number, from: Vec, to: Vec): Vec[] {
  const grid = gridOf(level);
  const isRock = (cell: number, down = 0): boolean =>
    markAt(level, cell % grid.columns, Math.floor(cell / grid.columns) + down) === '#';
  const [start, goal] = [cellOf(grid, from), cellOf(grid, to)];
  const costs = new Map([[goal, 0]]);
  const onward = new Map<number, number>();
  const queue = [goal];
  for (const cell of queue) {
    for (const next of cellsAround(grid, cell, SIDES)) {
      const cost = (costs.get(cell) ?? 0) + (isRock(next, 1) ? 5 : 1);
      if (isRock(next) || cost >= (costs.get(next) ?? Infinity)) continue;
      costs.set(next, cost);
      onward.set(next, cell);
      queue.push(next);
    }
  }
  return flood(start, (cell) => [onward.get(cell) ?? cell]).map((cell) =>
    middleOf(cell % grid.columns, Math.floor(cell / grid.columns)),
  );
}

/** What she should fly to next: the nearest parcel, or else the door. */
export function errandOf(state: State): Vec {
  const waiting = state.slung === null ? parcelsOf(state) : [];
  return (
    minBy(waiting, (parcel) => vec.distance(parcel, shipOf(state))) ??
    at(padsOf(state.level, 'D'), 0)
  );
}
