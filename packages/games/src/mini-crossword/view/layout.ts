import {
  type Placement,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { type KeyPlace, keysIn } from '../../kits/words/view/keyboard';

export interface Layout {
  board: Rect;
  clue: Rect;
  keys: KeyPlace[];
  /** Every clue, where there is room. */
  list: Rect | undefined;
  jug: Placement;
}

const KEY_ROWS = [
  'qwertyuiop'.split(''),
  'asdfghjkl'.split(''),
  ['pencil', ...'zxcvbnm'.split(''), 'backspace'],
];

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (portrait) {
    const side = Math.min(width - 40, height - 232);
    return {
      board: rectAround(xy(width / 2, (height - 194) / 2), side),
      clue: rect(58, height - 192, width - 62, 50),
      keys: keysIn(rect(2, height - 139, width - 4, 136), KEY_ROWS),
      list: undefined,
      jug: { x: 32, y: height - 143, scale: xy(-0.6, 0.6) },
    };
  }
  const side = Math.min(height - 56, width - 390);
  const board = rect((width - side - 340) / 2, (height - side) / 2, side, side);
  const left = board.x + side + 26;
  return {
    board,
    clue: rect(left + 56, height - 170, 274, 48),
    keys: keysIn(rect(left, height - 119, 330, 114), KEY_ROWS),
    list: rect(left, 8, 330, height - 184),
    jug: { x: left + 26, y: height - 122, scale: 0.58 },
  };
}
