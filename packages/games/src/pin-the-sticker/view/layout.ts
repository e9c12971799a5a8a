/** The picture, with the tray below it on a phone and beside it on a wide screen. */
import { at, clamp, type Vec } from '@playloft/engine/rules';
import {
  type Grid,
  gridIn,
  inset,
  type Rect,
  rect,
  rectAround,
  type Size,
  type Stage,
} from '@playloft/engine/stage';
import type { Move, State } from '../rules';
import { placesOf } from '../scenes';

export type StickerStage = Stage<State, Move>;

export interface Layout {
  picture: Rect;
  tray: Rect;
  cells: Grid;
  /** The button that finishes the picture. */
  tick: Rect;
}

const MARGIN = 8;
const TRAY_DEPTH = 156;

export function layoutFor({ width, height }: Size): Layout {
  const portrait = height > width;
  const whole = inset(rect(0, 0, width, height), MARGIN);
  const taken = TRAY_DEPTH + MARGIN;
  const picture = portrait
    ? { ...whole, height: whole.height - taken }
    : { ...whole, width: whole.width - taken };
  const tray = portrait
    ? { ...whole, y: height - taken, height: TRAY_DEPTH }
    : { ...whole, x: width - taken, width: TRAY_DEPTH };
  const tick = rectAround({ x: picture.x + picture.width - 34, y: picture.y + 34 }, 54);
  return {
    picture,
    tray,
    tick,
    cells: portrait ? gridIn(inset(tray, 4), 4, 2) : gridIn(inset(tray, 4), 2, 4),
  };
}

export function stickerSizeIn({ width, height }: Rect): number {
  return 0.26 * Math.min(width, height);
}

export function pointIn(picture: Rect, { x, y }: Vec): Vec {
  return { x: picture.x + (picture.width * x) / 100, y: picture.y + (picture.height * y) / 100 };
}

/** The inverse of `pointIn`, kept clear of the picture's edges. */
export function hundredthsOf(picture: Rect, point: Vec): Vec {
  const along = (offset: number, whole: number): number =>
    clamp(Math.round((100 * offset) / whole), 5, 95);
  return {
    x: along(point.x - picture.x, picture.width),
    y: along(point.y - picture.y, picture.height),
  };
}

export function placeCentre({ picture }: Layout, scene: { level: number }, place: number): Vec {
  const [, x, y] = at(placesOf(scene), place);
  return pointIn(picture, { x, y });
}
