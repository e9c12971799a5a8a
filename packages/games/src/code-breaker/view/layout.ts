import { range, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  inset,
  type Placement,
  type Rect,
  rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import type { Lock } from '../locks';

export interface Layout {
  door: Rect;
  rows: Rect[];
  gems: Rect[];
  submit: Rect;
  host: Placement;
}

export function layoutFor({ width, height, portrait }: StageSize, { tries, gems }: Lock): Layout {
  const door = portrait
    ? rect(8, 8, width - 112, height - 78)
    : rect(width / 2 - 150, 8, 280, height - 16);
  const tray = portrait
    ? rect(6, height - 62, width - 12, 54)
    : rect(door.x + door.width + 16, 60, 168, 58 * Math.ceil(gems / 3));
  return {
    door,
    rows: divide(inset(door, 10), 1, tries, 4),
    gems: divide(tray, portrait ? gems : 3, portrait ? 1 : Math.ceil(gems / 3), 4).slice(0, gems),
    submit: portrait
      ? rect(width - 96, height - 134, 88, 62)
      : rect(tray.x, tray.y + tray.height + 14, tray.width, 54),
    host: portrait
      ? { x: width - 48, y: height * 0.5 }
      : { x: door.x - 90, y: height - 30, scale: 1.8 },
  };
}

/** The gems of a row, and then its lamps. */
export function slotsOf(row: Rect, slots: number): { slots: Rect[]; lamps: Vec[] } {
  const across = slots === 4 ? 2 : 3;
  const lampsWidth = 6 + 14 * across;
  const left = row.x + row.width - lampsWidth + 9;
  return {
    slots: divide({ ...row, width: row.width - lampsWidth }, slots, 1, 0),
    lamps: range(slots).map((lamp) =>
      xy(
        left + 14 * (lamp % across),
        centreOf(row).y + (slots > 3 ? 14 * Math.floor(lamp / across) - 7 : 0),
      ),
    ),
  };
}
