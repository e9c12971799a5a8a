import { at, type Vec } from '@playloft/engine/rules';
import {
  divide,
  type Grid,
  gridIn,
  rect,
  type Rect,
  type Stage,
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

export function layoutFor({ width, height, portrait }: StageSize, isSwapped = false): Layout {
  if (!portrait) {
    const grid = gridIn(rect(width / 2 - (isSwapped ? 78 : 322), 12, 400, height - 24), 9);
    const x = width / 2 + (isSwapped ? -320 : 104);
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
  const tools = isSwapped ? [0, 6, 7] : [5, 10, 11];
  return {
    grid,
    digits: cells.filter((_, index) => !tools.includes(index)),
    tools: tools.map((index) => at(cells, index)),
    caption: xy(width / 2, 21),
  };
}

export function layoutOf(stage: Pick<Stage<unknown, never>, 'size' | 'prefers'>): Layout {
  return layoutFor(stage.size, stage.prefers('otherHand'));
}
