/** An island of hexagons, in rows of which every other is set half a cell to the right. */
import { cellBeyond, range, type Rng, type Vec } from '@playloft/engine/rules';
import type { Land } from './state';

export const HEXES = { columns: 19, rows: 14 };
export const ROW_PITCH = 0.866;
export const ISLANDS = 30;
const LAND_CELLS = 8;

export function placeOf(cell: number): Vec {
  const row = Math.floor(cell / HEXES.columns);
  return { x: (cell % HEXES.columns) + (row % 2) / 2 + 0.5, y: row * ROW_PITCH + 0.6 };
}

/** Clockwise from the east. Nothing where that is off the chart. */
export function cellsBeside(cell: number): (number | undefined)[] {
  const shift = Math.floor(cell / HEXES.columns) % 2;
  const offsets = [
    [1, 0],
    [shift, 1],
    [shift - 1, 1],
    [-1, 0],
    [shift - 1, -1],
    [shift, -1],
  ] as const;
  return offsets.map((offset) => cellBeyond(HEXES, cell, offset));
}

function growLand(first: number, taken: Map<number, number>, rng: Rng): number[] {
  const ring = cellsBeside(first).flatMap((cell) =>
    cell === undefined || taken.has(cell) ? [] : cell,
  );
  const beyond = ring
    .flatMap(cellsBeside)
    .flatMap((cell) => (cell === undefined || taken.has(cell) ? [] : cell));
  return ring.length < 5
    ? []
    : [...new Set([first, ...ring, ...rng.shuffled(beyond)])].slice(0, LAND_CELLS + rng.int(-1, 1));
}

/** Each land grows from the coast of those before it, so the island is in one piece. */
export function chartIsland(most: number, rng: Rng): Pick<Land, 'cells' | 'borders'>[] {
  const taken = new Map<number, number>();
  const lands: number[][] = [];
  const middle = 7 * HEXES.columns + 9;
  const touches = (cell: number): boolean =>
    cellsBeside(cell).some((next) => next !== undefined && taken.has(next));
  const all = range(HEXES.columns * HEXES.rows);
  for (const first of [
    middle,
    ...rng.shuffled(all),
    ...rng.shuffled(all),
    ...rng.shuffled(all),
    ...rng.shuffled(all),
  ]) {
    const cells = lands.length < most && !taken.has(first) ? growLand(first, taken, rng) : [];
    if (cells.length === 0 || (lands.length > 0 && !cells.some(touches))) continue;
    for (const cell of cells) taken.set(cell, lands.length);
    lands.push(cells);
  }
  return lands.map((cells, own) => ({
    cells,
    borders: [
      ...new Set(cells.flatMap(cellsBeside).flatMap((cell) => taken.get(cell ?? -1) ?? [])),
    ].filter((land) => land !== own),
  }));
}
