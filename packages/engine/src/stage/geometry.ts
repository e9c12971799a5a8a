import { range, type Vec } from '../rules';

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Vec, Size {}

export function xy(x: number, y: number): Vec {
  return { x, y };
}

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function rectAround(centre: Vec, width: number, height = width): Rect {
  return rect(centre.x - width / 2, centre.y - height / 2, width, height);
}

export function wholeOf({ width, height }: Size): Rect {
  return rect(0, 0, width, height);
}

export function centreOf({ x, y, width, height }: Rect): Vec {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Smaller on every side. A negative margin makes it larger. */
export function inset({ x, y, width, height }: Rect, margin: number): Rect {
  return rect(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
}

export function shifted(area: Rect, dx: number, dy: number): Rect {
  return { ...area, x: area.x + dx, y: area.y + dy };
}

export function contains({ x, y, width, height }: Rect, point: Vec): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** Equal parts of an area, row by row, with a gap between them. */
export function divide(area: Rect, columns: number, rows = 1, gap = 6): Rect[] {
  const width = (area.width + gap) / columns;
  const height = (area.height + gap) / rows;
  return range(columns * rows).map((index) => {
    const x = area.x + (index % columns) * width;
    return rect(x, area.y + Math.floor(index / columns) * height, width - gap, height - gap);
  });
}

/** Points strewn evenly over an area, in no pattern that the eye finds, and the same every time. */
export function scatter({ x, y, width, height }: Rect, count: number): Vec[] {
  return range(count).map((index) =>
    xy(x + width * ((0.3 + index * 0.754_878) % 1), y + height * ((0.6 + index * 0.569_84) % 1)),
  );
}

/** Square cells, numbered row by row from the top left. */
export interface Grid {
  area: Rect;
  cellSize: number;
  cell(this: void, index: number): Rect;
  centre(this: void, index: number): Vec;
  indexAt(point: Vec): number | undefined;
}

/** The largest grid that fits in the middle of `room`. */
export function gridIn(room: Rect, columns: number, rows = columns): Grid {
  const cellSize = Math.min(room.width / columns, room.height / rows);
  const area = rectAround(centreOf(room), cellSize * columns, cellSize * rows);
  const cell = (index: number): Rect => {
    const x = area.x + (index % columns) * cellSize;
    const y = area.y + Math.floor(index / columns) * cellSize;
    return rect(x, y, cellSize, cellSize);
  };
  return {
    area,
    cellSize,
    cell,
    centre: (index) => centreOf(cell(index)),
    indexAt(point) {
      if (!contains(area, point)) return undefined;
      const column = Math.floor((point.x - area.x) / cellSize);
      return Math.floor((point.y - area.y) / cellSize) * columns + column;
    },
  };
}
