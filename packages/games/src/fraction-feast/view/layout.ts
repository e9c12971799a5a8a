import type { Vec } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import type { Order } from '../state';

export interface Layout {
  counter: number;
  pie: Vec;
  monster: Vec;
  bubble: Rect;
  /** The board on which the cutters and the bell lie. */
  tray: Rect;
  cutters: Rect[];
  serve: Rect;
  /** The button that adds a whole pie, where an order may need one. */
  whole: Rect;
  /** The first of the row of plates that counts the orders. */
  tally: Vec;
}

export function layoutFor(
  { width, height, portrait }: StageSize,
  { cutters, wholes }: Order,
): Layout {
  const counter = height * (portrait ? 0.29 : 0.38);
  const middle = width / 2;
  const tray = portrait
    ? rect(4, height - 130, width - 8, 140)
    : rect(middle - 30, counter + 44, 366, 150);
  const monster = xy(portrait ? 70 : middle - 180, counter);
  const bubble = portrait
    ? rect(142, counter - 112, width - 150, 100)
    : rect(middle - 90, counter - 116, 240, 100);
  const row = rect(tray.x + 7, tray.y + (portrait ? 75 : 85), tray.width - 14, 50);
  return {
    counter,
    monster,
    bubble,
    tray,
    pie: portrait
      ? xy(middle, (counter + 8 + tray.y) / 2)
      : xy(monster.x, (counter + 8 + height) / 2),
    cutters: divide(rect(tray.x + 7, tray.y + 7, tray.width - 14, 64), cutters.length, 1, 5),
    serve:
      wholes === 'none'
        ? rectAround(centreOf(row), 230, 50)
        : { ...row, x: row.x + 126, width: row.width - 126 },
    whole: { ...row, width: 120 },
    tally: portrait ? xy(width - 168, 16) : xy(middle + 180, counter - 22),
  };
}
