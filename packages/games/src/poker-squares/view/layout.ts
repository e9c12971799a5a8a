import { at, range, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  rect,
  type Rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { CARD_RATIO } from '../../kits/cards/view/faces';
import { SIDE } from '../rules';

export interface Layout {
  cardWidth: number;
  /** The wooden board, and the cloth in it that the cards lie on. */
  board: Rect;
  grid: Rect;
  squares: Rect[];
  next: Vec;
  pass: Rect;
  payPanel: Rect;
  payTable: Rect[];
  /** Where the points of each row, then of each column and of each diagonal, are shown. */
  totals: Vec[];
  gauge: Rect;
  /** The chart of the cards played, which only a wide stage has room for. */
  chart?: Rect;
}

const GAP = 4;
const RIM = { thin: 8, right: 40, bottom: 29 };

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const top = portrait ? 116 : 15;
  const cardHeight = (height - top - RIM.bottom - 5 - 4 * GAP) / SIDE;
  const cardWidth = Math.min(cardHeight / CARD_RATIO, (width - 100) / SIDE);
  const gridWidth = SIDE * cardWidth + 4 * GAP;
  const left = (width - gridWidth - RIM.right + RIM.thin) / 2 - (portrait ? 14 : 0);
  const grid = rect(left, top, gridWidth, SIDE * cardWidth * CARD_RATIO + 4 * GAP);
  const board = rect(
    left - RIM.thin,
    top - RIM.thin,
    gridWidth + RIM.thin + RIM.right,
    grid.height + RIM.thin + RIM.bottom,
  );
  const squares = divide(grid, SIDE, SIDE, GAP);
  const right = board.x + board.width;
  const payPanel = portrait
    ? rect(88, 6, width - 94, 95)
    : rectAround(xy((width + right) / 2 + 14, height / 2), 152, 280);
  const rows = {
    x: payPanel.x + 4,
    y: payPanel.y + 4,
    width: payPanel.width - 8,
    height: payPanel.height - 8,
  };
  return {
    cardWidth,
    board,
    grid,
    squares,
    next: portrait ? xy(48, 52) : xy(board.x / 2, height * 0.3),
    pass: portrait
      ? rect(4, 70, 80, 36)
      : rectAround(xy(board.x / 2, height * 0.3 + cardWidth * 1.75), 120, 40),
    payPanel,
    payTable: portrait ? divide(rows, 2, 5, 1) : divide(rows, 1, 9, 2),
    totals: [
      ...range(SIDE).map((row) => xy(left + gridWidth + 22, centreOf(at(squares, row * SIDE)).y)),
      ...range(SIDE).map((column) => xy(centreOf(at(squares, column)).x, top + grid.height + 16)),
      xy(left + gridWidth + 22, top + grid.height + 16),
      xy(left + gridWidth + 22, top + 4),
    ],
    gauge: rect(right + 11, board.y + 14, 9, board.height - 22),
    chart: portrait
      ? undefined
      : rectAround(xy(board.x / 2, height * 0.79), Math.min(186, board.x - 26), 72),
  };
}
