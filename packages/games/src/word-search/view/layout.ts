import {
  divide,
  type Grid,
  gridIn,
  inset,
  type Placement,
  type Rect,
  rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import type { Vec } from '@playloft/engine/rules';
import { deskFor } from '../../kits/puzzles/view/desk';
import type { Level } from '../levels';

interface Layout {
  board: Rect;
  grid: Grid;
  labels: Rect[];
  /** The flowers grow from its lower edge. */
  border: Rect;
  sign: Vec;
  snail: Placement & Vec;
}

const LIST_HEIGHT = 104;

export function layoutFor(stage: StageSize, { size, words }: Level): Layout {
  const { board, keys } = deskFor(stage, LIST_HEIGHT);
  const grid = gridIn(inset(board, 7), size);
  if (stage.portrait) {
    const rows = Math.ceil(words / 3);
    const list = rect(keys.x, keys.y - 2, keys.width, Math.min(LIST_HEIGHT + 8, rows * 38));
    return {
      board,
      grid,
      labels: divide(list, 3, rows, 4),
      border: rect(board.x + 96, board.y - 20, board.width - 104, 22),
      sign: xy(board.x + 44 + board.width / 2, Math.max(15, board.y - 58)),
      snail: { x: board.x + 44, y: board.y - 1, scale: Math.min(1.1, board.y / 72) },
    };
  }
  const tall = Math.min(board.height, words * 40);
  const left = board.x - 16 - keys.width;
  return {
    board,
    grid,
    labels: divide(rect(keys.x, (stage.height - tall) / 2, keys.width, tall), 1, words, 5),
    border: rect(left, stage.height * 0.5 - 64, keys.width, 64),
    sign: xy(left + keys.width / 2, 56),
    snail: { x: left + keys.width / 2, y: stage.height * 0.84, scale: keys.width / 100 },
  };
}
