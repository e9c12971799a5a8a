/** Cells of a square grid, numbered row by row from the top left. */

export interface GridSize {
  columns: number;
  rows: number;
}

export type Offset = readonly [columns: number, rows: number];

/** Each in reading order. */
export const SIDES: readonly Offset[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
export const SIDES_AND_CORNERS: readonly Offset[] = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((across): Offset[] => (across || down ? [[across, down]] : [])),
);

/** Nothing when that is off the grid. */
export function cellBeyond(grid: GridSize, cell: number, offset: Offset): number | undefined {
  const column = (cell % grid.columns) + offset[0];
  const row = Math.floor(cell / grid.columns) + offset[1];
  const isInside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
  return isInside ? row * grid.columns + column : undefined;
}

export function cellsAround(grid: GridSize, cell: number, offsets = SIDES): number[] {
  const cells: number[] = [];
  for (const offset of offsets) {
    const next = cellBeyond(grid, cell, offset);
    if (next !== undefined) cells.push(next);
  }
  return cells;
}

/** All that can be reached from `start`, itself first and the nearest next. */
export function flood<Place>(start: Place, onward: (place: Place) => Iterable<Place>): Place[] {
  const reached = new Set([start]);
  for (const place of reached) for (const next of onward(place)) reached.add(next);
  return [...reached];
}
