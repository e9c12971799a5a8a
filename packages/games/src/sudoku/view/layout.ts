import { at, type Vec } from '@playloft/engine/rules';
import {
  divide,
  type Grid,
  gridIn,
  rect,
  type Rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';

export interface Layout {
  grid: Grid;
  digits: Rect[];
  tools: Rect[];
  /** Where the grade shows, or a hint's words. */
  caption: Vec;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (!portrait) {
    const grid = gridIn(rect(width / 2 - 322, 12, 400, height - 24), 9);
    const x = width / 2 + 104;
    const top = height / 2 - 122;
    return {
      grid,
      tools: divide(rect(x, top, 216, 46), 3),
      digits: divide(rect(x, top + 56, 216, 210), 3, 3),
      caption: xy(x + 108, top - 34),
    };
  }
  const grid = gridIn(rect(8, 44, width - 16, Math.min(width - 16, height - 164)), 9);
  const keys = rect(
    8,
    grid.area.y + grid.area.height + 12,
    width - 16,
    Math.min(150, height - grid.area.height - 64),
  );
  const cells = divide(keys, 6, 2, 5);
  return {
    grid,
    digits: [0, 1, 2, 3, 4, 6, 7, 8, 9].map((index) => at(cells, index)),
    tools: [5, 10, 11].map((index) => at(cells, index)),
    caption: xy(width / 2, 21),
  };
}
