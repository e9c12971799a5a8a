import type { Vec } from '@playloft/engine/rules';
import {
  divide,
  type Grid,
  gridIn,
  type Rect,
  rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { RACK, SIZE } from '../board';

export interface Layout {
  grid: Grid;
  rack: Rect[];
  keys: Rect[];
  plates: Vec[];
  bag: Vec;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (portrait) {
    return {
      grid: gridIn(rect(5, 62, width - 10, height - 176), SIZE),
      rack: divide(rect(width / 2 - 175, height - 106, 350, 52), RACK, 1, 0),
      keys: divide(rect(6, height - 50, width - 12, 45), 3, 1, 6),
      plates: [xy(width / 2 - 106, 30), xy(width / 2 + 106, 30)],
      bag: xy(width / 2, 31),
    };
  }
  const side = Math.min(height - 20, width - 340);
  const left = (width + side - 310) / 2 + 10;
  return {
    grid: gridIn(rect(left - side - 14, (height - side) / 2, side, side), SIZE),
    rack: divide(rect(left, height / 2 + 30, 308, 52), RACK, 1, 0),
    keys: divide(rect(left, height / 2 + 96, 308, 48), 3, 1, 6),
    plates: [xy(left + 154, height / 2 - 20), xy(left + 154, height / 2 - 150)],
    bag: xy(left + 154, height / 2 - 85),
  };
}
