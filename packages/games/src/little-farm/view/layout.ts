import { divide, type Rect, rect, type Stage, type StageSize } from '@playloft/engine/stage';
import type { Move } from '../rules';
import type { State } from '../state';

export type FarmStage = Stage<State, Move>;

export interface Layout {
  orders: Rect[];
  field: Rect;
  plots: Rect[];
  works: Rect[];
  seeds: Rect[];
  barn: Rect;
  bed: Rect;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (portrait) {
    const yard = rect(4, 104, width - 8, (height - 206) * 0.38);
    const field = rect(10, yard.y + yard.height + 6, width - 20, height - 214 - yard.height);
    const [barn = field, bed = field] = divide(rect(5, height - 49, width - 10, 45), 2, 1, 5);
    return {
      orders: divide(rect(4, 36, width - 8, 62), 3, 1, 4),
      works: divide(yard, 6, 2, 2),
      field,
      plots: divide(field, 4, 4, 4),
      seeds: divide(rect(3, height - 97, width - 6, 45), 8, 1, 2),
      barn,
      bed,
    };
  }
  const field = rect(138, 128, width - 290, height - 188);
  return {
    orders: divide(rect(6, 128, 124, height - 134), 1, 3, 6),
    works: divide(rect(6, 42, width - 12, 80), 12, 1, 2),
    field,
    plots: divide(field, 4, 4, 4),
    seeds: divide(rect(138, height - 52, field.width, 47), 8, 1, 3),
    barn: rect(width - 142, height - 122, 136, 54),
    bed: rect(width - 142, height - 60, 136, 54),
  };
}
