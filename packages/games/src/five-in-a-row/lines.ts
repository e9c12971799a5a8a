/** Every run of five points on the cloth, with a count of each side's buttons in it. */
import { at, cellBeyond, type Offset, range } from '@playloft/engine/rules';

export const SIZE = 15;
export const POINTS = range(SIZE * SIZE);
export const MIDDLE = (SIZE * SIZE - 1) / 2;
export const EMPTY = -1;

const GRID = { columns: SIZE, rows: SIZE };
const WAYS: Offset[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export const RUNS = WAYS.flatMap(([across, down]) =>
  POINTS.map((start) =>
    range(5).flatMap((step) => cellBeyond(GRID, start, [across * step, down * step]) ?? []),
  ).filter((run) => run.length === 5),
);

export const RUNS_THROUGH: number[][] = POINTS.map(() => []);
RUNS.forEach((run, index) => run.forEach((point) => at(RUNS_THROUGH, point).push(index)));

export function stepsBetween(one: number, other: number): number {
  const across = Math.abs((one % SIZE) - (other % SIZE));
  return Math.max(across, Math.abs(Math.floor(one / SIZE) - Math.floor(other / SIZE)));
}

/** The runs through a point in which a side has this many, and the other side none. */
function runsWith(
  points: readonly number[],
  point: number,
  side: number,
  count: number,
): number[][] {
  return at(RUNS_THROUGH, point)
    .map((run) => at(RUNS, run))
    .filter((run) => !run.some((one) => points[one] === 1 - side))
    .filter((run) => run.filter((one) => points[one] === side).length === count);
}

export function fiveThrough(points: readonly number[], point: number): number[] | undefined {
  return runsWith(points, point, at(points, point), 5)[0];
}

/** Where a side could make five, among the runs through its button at `point`. */
export function fifthsAfter(points: readonly number[], point: number, side: number): number[] {
  const tried = points.map((held, index) => (index === point ? side : held));
  const gaps = runsWith(tried, point, side, 4).flatMap((run) =>
    run.filter((one) => tried[one] === EMPTY),
  );
  return [...new Set(gaps)];
}

export interface Threats {
  /** Where a side would make five. */
  fives: number[];
  /** Where it would make a four with two ways to five, which cannot be stopped. */
  openFours: number[];
}

export function threatsOf(points: readonly number[], side: number): Threats {
  const gapsOf = (count: number): number[] => {
    const runs = RUNS.filter((run) => {
      let own = 0;
      for (const point of run) own += points[point] === side ? 1 : points[point] === EMPTY ? 0 : -5;
      return own === count;
    });
    return [...new Set(runs.flat())].filter((point) => points[point] === EMPTY);
  };
  return {
    fives: gapsOf(4),
    openFours: gapsOf(3).filter((point) => fifthsAfter(points, point, side).length > 1),
  };
}
