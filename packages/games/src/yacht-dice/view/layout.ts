import { at, range } from '@playloft/engine/rules';
import {
  divide,
  inset,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { BOXES, DICE } from '../scoring';

export interface Layout {
  sheet: Rect;
  boxes: Rect[];
  bonus: Rect;
  tray: Rect;
  dice: Rect[];
  button: Rect;
}

const ROWS = 7;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const wide = Math.min(width - 12, 380);
  const sheet = portrait
    ? rect((width - wide) / 2, 64, wide, Math.min(340, height - 222))
    : rect(width / 2 - 354, 66, 356, height - 76);
  const tray = portrait
    ? rect(sheet.x + 4, (sheet.y + sheet.height + height - 140) / 2, wide - 8, 84)
    : rect(width / 2 + 16, height / 2 - 50, 334, 110);
  const cells = divide(inset(sheet, 6), 2, ROWS, 3);
  const pitch = (tray.width - 24) / DICE;
  return {
    sheet,
    tray,
    boxes: BOXES.map((box) => at(cells, box < 6 ? 2 * box : 2 * (box - 6) + 1)),
    bonus: at(cells, 2 * (ROWS - 1)),
    dice: range(DICE).map((die) => rect(tray.x + 12 + pitch * die, tray.y, pitch, tray.height)),
    button: rectAround(xy(tray.x + tray.width / 2, tray.y + tray.height + 32), 210, 46),
  };
}
