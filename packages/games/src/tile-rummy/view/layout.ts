/** Rows flow across the table like words, with tiles as large as there is room for. */
import { at, maxBy, range } from '@playloft/engine/rules';
import { centreOf, inset, type Rect, rect, rectAround, xy } from '@playloft/engine/stage';
import type { Rows } from './draft';
import { TILE } from './salon';

export interface Laid {
  tile: number;
  area: Rect;
}

export interface TableLayout {
  rows: { tiles: Laid[]; area: Rect }[];
  /** Where the next row would go. */
  slot: Rect;
}

const TALL = TILE.height / TILE.width;
const WIDTHS = range(28).map((less) => 40 - less);

function flow(room: Rect, lengths: readonly number[], width: number): Rect[] {
  let [x, y] = [0, 0];
  return lengths.map((length) => {
    if (x > 0 && x + length * width > room.width) [x, y] = [0, y + width * TALL + 8];
    const area = rect(room.x + x, room.y + y, length * width, width * TALL);
    x += (length + 0.45) * width;
    return area;
  });
}

export function layTable(table: Rect, rows: Rows): TableLayout {
  const room = inset(table, 11);
  const lengths = [...rows.map((row) => row.length), 2];
  const fits = (area: Rect): boolean =>
    area.width <= room.width && area.y + area.height <= room.y + room.height - 18;
  const width = WIDTHS.find((one) => flow(room, lengths, one).every(fits)) ?? Math.min(...WIDTHS);
  const areas = flow(room, lengths, width);
  return {
    rows: rows.map((row, index) => {
      const area = at(areas, index);
      return {
        area,
        tiles: row.map((tile, place) => ({
          tile,
          area: { ...area, x: area.x + place * width, width },
        })),
      };
    }),
    slot: at(areas, rows.length),
  };
}

export function layRack(rack: Rect, tiles: readonly number[]): Laid[] {
  const room = inset(rack, 5);
  const widthIn = (rows: number): number =>
    Math.min(44, room.height / rows / TALL, room.width / Math.ceil(tiles.length / rows));
  const rows = maxBy([1, 2, 3], widthIn) ?? 1;
  const [width, columns] = [widthIn(rows), Math.ceil(tiles.length / rows)];
  const middle = centreOf(room);
  return tiles.map((tile, index) => {
    const [column, row] = [
      (index % columns) - (columns - 1) / 2,
      Math.floor(index / columns) - (rows - 1) / 2,
    ];
    return {
      tile,
      area: rectAround(
        xy(middle.x + column * width, middle.y + row * width * TALL),
        width,
        width * TALL,
      ),
    };
  });
}
