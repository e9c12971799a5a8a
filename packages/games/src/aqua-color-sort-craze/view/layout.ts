import { at, range } from '@playloft/engine/rules';
import { type Rect, rect, type StageSize } from '@playloft/engine/stage';

/** A tube is drawn this wide, with measures this high and a neck above them. */
export const TUBE_WIDTH = 40;
export const MEASURE = 34;
export const NECK = 18;

export interface Layout {
  zoom: number;
  /** The room that each tube has, standing on the bottom edge. */
  slots: Rect[];
  shelves: Rect[];
}

export function lengthOf(holds: number): number {
  return holds * MEASURE + NECK;
}

export function layoutFor(
  { width, height, portrait }: StageSize,
  tubes: number,
  holds: number,
): Layout {
  const rows = portrait && tubes > 4 ? 2 : 1;
  const columns = Math.ceil(tubes / rows);
  const rowHeight = (height - 96) / rows;
  const zoom = Math.min(1.5, (width - 16) / (columns * 54), rowHeight / (lengthOf(holds) + 44));
  const [pitch, length] = [Math.min(84 * zoom, (width - 16) / columns), lengthOf(holds) * zoom];
  const shelves = range(rows).map((row) => {
    const span = pitch * Math.min(columns, tubes - row * columns);
    return rect((width - span) / 2, 62 + rowHeight * (row + 0.5) + length / 2, span, 12);
  });
  const slots = range(tubes).map((tube) => {
    const shelf = at(shelves, Math.floor(tube / columns));
    return rect(shelf.x + pitch * (tube % columns), shelf.y - length, pitch, length);
  });
  return { zoom, slots, shelves };
}
