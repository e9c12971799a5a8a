/** Points are counted as the near side counts them, so her home is at the bottom right. */
import type { Vec } from '@playloft/engine/rules';
import {
  centreOf,
  inset,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { BAR, facing } from '../men';

/** In place of a point, for men that have been borne off. */
export const OFF = -1;

export interface Layout {
  frame: Rect;
  halves: Rect[];
  /** Of a man. */
  radius: number;
  /** The room of a side's point, bar or tray. */
  place(this: void, isNear: boolean, point: number): Rect;
  /** Where the man that is `height` up a stack of `count` lies. */
  man(this: void, isNear: boolean, point: number, height: number, count: number): Vec;
  dice(this: void, isNear: boolean): Rect;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const frame = portrait
    ? rect(2, 66 + Math.max(0, height - 530) / 3, width - 4, Math.min(height - 74, 450))
    : rectAround(
        xy(width / 2, height / 2 + 29),
        Math.min(width - 40, 1.62 * (height - 70)),
        height - 70,
      );
  const inside = inset(frame, portrait ? 5 : 10);
  const pitch = inside.width / 13.7;
  const radius = Math.min(pitch / 2, inside.height / 22);
  const column = (index: number, isLow: boolean, span = 1): Rect =>
    rect(
      inside.x + index * pitch,
      inside.y + (isLow ? inside.height / 2 : 0),
      span * pitch,
      inside.height / 2,
    );

  function place(isNear: boolean, point: number): Rect {
    if (point === OFF) return column(12.95, isNear, 0.75);
    if (point === BAR) return column(6, !isNear, 0.85);
    const shown = isNear ? point : facing(point);
    const index = shown < 12 ? 11 - shown : shown - 12;
    return column(index + (index >= 6 ? 0.85 : 0), shown < 12);
  }

  return {
    frame,
    radius,
    place,
    halves: [0, 6.85].map((index) => ({ ...column(index, false, 6), height: inside.height })),
    man(isNear, point, level, count) {
      const area = place(isNear, point);
      const way = area.y > inside.y ? -1 : 1;
      const gap =
        point === OFF
          ? area.height / 17
          : Math.min(2 * radius, (8 * radius) / Math.max(1, count - 1));
      const start = point === BAR ? area.height * 0.45 : point === OFF ? 6 : radius;
      return xy(
        centreOf(area).x,
        inside.y + (way < 0 ? inside.height : 0) + way * (start + gap * level),
      );
    },
    dice: (isNear) =>
      rectAround(xy(inside.x + pitch * (isNear ? 9.85 : 3), centreOf(inside).y), 5.6 * pitch, 64),
  };
}
