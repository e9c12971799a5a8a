import type { Vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  type Rect,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { LARGEST_DROPPED, radiusOf } from '../fruits';
import { DEPTH, HALF_WIDTH } from '../jars';
import { DROP_HEIGHT, type Move } from '../rules';
import type { State } from '../state';

export type PantryStage = Stage<State, Move>;

export interface Layout {
  camera: Camera;
  /** The height of the counter. */
  table: number;
  windows: Rect[];
  basket: Vec;
  next: Vec;
  /** The fruits in order of size. */
  ladder: Rect;
}

/** From the top of what the cook holds to just over her hat. */
const COOK_HEIGHT = 50;
const HEADROOM = COOK_HEIGHT + radiusOf({ kind: 'fruit', size: LARGEST_DROPPED }) - DROP_HEIGHT;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const table = height - (portrait ? 108 : 12);
  const zoom = Math.min(table / (DEPTH + HEADROOM), (width - 18) / (2 * HALF_WIDTH));
  const middle = width / 2;
  const camera = createCamera({ focus: xy(0, DEPTH), at: xy(middle, table - 3), zoom });
  const side = Math.min((HALF_WIDTH * zoom + 8 + middle) / 2, HALF_WIDTH * zoom + 112);
  if (portrait) {
    return {
      camera,
      table,
      windows: [-1, 1].map((way) => rectAround(xy(middle + 88 * way, height - 38), 166, 68)),
      basket: xy(36, 26),
      next: xy(width - 32, 32),
      ladder: rect(middle - 130, table + 6, 260, 24),
    };
  }
  return {
    camera,
    table,
    windows: [0, 1].map((row) => rectAround(xy(middle + side, table - 210 + 132 * row), 124, 108)),
    basket: xy(middle - side - 30, table - 240),
    next: xy(middle - side + 32, table - 240),
    ladder: rect(middle - side - 42, table - 194, 84, 170),
  };
}
