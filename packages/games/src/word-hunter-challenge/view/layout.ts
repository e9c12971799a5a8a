import type { Vec } from '@playloft/engine/rules';
import {
  centreOf,
  type Grid,
  gridIn,
  type Rect,
  rect,
  type StageSize,
} from '@playloft/engine/stage';

export interface Layout {
  tiles: Grid;
  lantern: Vec;
  goalBar: Rect;
  /** Where the word being traced is spelt out. */
  word: Vec;
  notebook: Rect;
}

export function layoutFor({ width, height, portrait }: StageSize, side: number): Layout {
  if (portrait) {
    const length = Math.min(width - 48, height - 230);
    const top = (height - length - 230) * 0.3;
    const board = rect((width - length) / 2, top + 128, length, length);
    const below = board.y + length + 22;
    return {
      tiles: gridIn(board, side),
      lantern: { x: board.x + 18, y: top + 42 },
      goalBar: rect(board.x + 60, top + 38, length - 66, 16),
      word: { x: width / 2, y: top + 92 },
      notebook: rect(board.x - 12, below, length + 24, Math.min(150, height - below - 8)),
    };
  }
  const length = Math.min(height - 86, width - 400);
  const board = rect((width - length) / 2 - 70, (height - length) / 2 + 22, length, length);
  const right = board.x + length + 32;
  return {
    tiles: gridIn(board, side),
    lantern: { x: board.x - 68, y: board.y + 36 },
    goalBar: rect(right + 4, board.y - 2, 200, 16),
    word: { x: centreOf(board).x, y: board.y - 38 },
    notebook: rect(right, board.y + 30, 216, length - 18),
  };
}
