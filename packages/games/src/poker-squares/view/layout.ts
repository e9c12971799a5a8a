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
  squares: Rect[];
  next: Vec;
  payTable: Rect[];
  /** Where the points of each row, and then of each column, are shown. */
  totals: Vec[];
}

const GAP = 4;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const top = portrait ? 104 : 8;
  const cardHeight = (height - top - 28 - 4 * GAP) / SIDE;
  const cardWidth = Math.min(cardHeight / CARD_RATIO, (width - 70) / SIDE);
  const gridWidth = SIDE * cardWidth + 4 * GAP;
  const grid = rect(
    (width - gridWidth - 30) / 2,
    top,
    gridWidth,
    SIDE * cardWidth * CARD_RATIO + 4 * GAP,
  );
  const squares = divide(grid, SIDE, SIDE, GAP);
  return {
    cardWidth,
    squares,
    next: portrait ? xy(46, 52) : xy(grid.x / 2, height * 0.42),
    payTable: portrait
      ? divide(rect(94, 10, width - 102, 85), 2, 5, 1)
      : divide(
          rectAround(xy((width + grid.x + gridWidth + 34) / 2, height / 2), 160, 250),
          1,
          9,
          2,
        ),
    totals: [
      ...range(SIDE).map((row) => xy(grid.x + gridWidth + 20, centreOf(at(squares, row * SIDE)).y)),
      ...range(SIDE).map((column) =>
        xy(centreOf(at(squares, column)).x, grid.y + grid.height + 14),
      ),
    ],
  };
}
