/** Reads the marks of a lot's map. */
import { at, clamp, range, type Vec } from '@playloft/engine/rules';

export const TILE_METRES = 3;
/** The marks that stand behind a kerb. */
export const RAISED = ',LUb:T*~BSAC';

export interface Tile {
  column: number;
  row: number;
}

export interface Block extends Tile {
  columns: number;
  rows: number;
}

export interface Tiles {
  columns: number;
  rows: number;
  /** Beyond the map its edge carries on, so that a road leads somewhere. */
  markAt(column: number, row: number): string;
  find(this: void, marks: string): Tile[];
}

export function readTiles(map: string): Tiles {
  const lines = map.replaceAll(' ', '').trim().split('\n');
  const columns = at(lines, 0).length;
  const rows = lines.length;
  const markAt = (column: number, row: number): string =>
    at(at(lines, clamp(row, 0, rows - 1)), clamp(column, 0, columns - 1));
  const all = range(rows).flatMap((row) => range(columns).map((column) => ({ column, row })));
  const find = (marks: string): Tile[] =>
    all.filter(({ column, row }) => marks.includes(markAt(column, row)));
  return { columns, rows, markAt, find };
}

export function middleOf({ column, row, columns = 1, rows = 1 }: Tile & Partial<Block>): Vec {
  return { x: (column + columns / 2) * TILE_METRES, y: (row + rows / 2) * TILE_METRES };
}

export function tileAt({ x, y }: Vec): Tile {
  return { column: Math.floor(x / TILE_METRES), row: Math.floor(y / TILE_METRES) };
}

/** Covers the tiles of these marks with rectangles, each as wide and then as tall as allowed. */
export function blocksOf(
  tiles: Tiles,
  marks: string,
  mostColumns = Infinity,
  mostRows = Infinity,
): Block[] {
  const found = tiles.find(marks);
  const left = new Set(found.map(({ column, row }) => `${column} ${row}`));
  return found.flatMap(({ column, row }) => {
    const name = (across: number, down: number): string => `${column + across} ${row + down}`;
    if (!left.has(name(0, 0))) return [];
    let columns = 1;
    let rows = 1;
    while (columns < mostColumns && left.has(name(columns, 0))) columns += 1;
    const span = range(columns);
    while (rows < mostRows && span.every((across) => left.has(name(across, rows)))) rows += 1;
    for (const down of range(rows)) for (const across of span) left.delete(name(across, down));
    return [{ column, row, columns, rows }];
  });
}
