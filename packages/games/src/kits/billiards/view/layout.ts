import type { Vec } from '@playloft/engine/rules';
import {
  type Camera,
  centreOf,
  createCamera,
  type Rect,
  rect,
  rectAround,
  type StageSize,
} from '@playloft/engine/stage';
import { HALF_LENGTH, HALF_WIDTH } from '../table';

/** From the cushion's nose to the table's outer edge, in centimetres. */
export const RAIL_WIDTH = 14;
export const SPIN_BUTTON_RADIUS = 19;
export const SPIN_PICKER_RADIUS = 92;

export interface Layout {
  /** It shows the whole table, in the middle of `room`. */
  camera: Camera;
  room: Rect;
  /** The part of `room` that lies between the controls. */
  clear: Rect;
  plates: [Rect, Rect];
  powerBar: Rect;
  wheel: Rect;
  spinButton: Vec;
  zoomButton: Vec;
}

const HEADER = 54;
const GUTTER = 46;

/** In portrait the table stands on end, with the player at its foot. */
export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const room = rect(GUTTER, HEADER, width - 2 * GUTTER, height - HEADER - 6);
  const [long, short] = [2 * (HALF_LENGTH + RAIL_WIDTH), 2 * (HALF_WIDTH + RAIL_WIDTH)];
  const [across, down] = portrait ? [short, long] : [long, short];
  const zoom = Math.min(room.width / across, room.height / down);
  const middle = centreOf(room);
  const aside = (across * zoom) / 2 + GUTTER / 2;
  const plateWidth = Math.min(width / 2 - 9, 200);
  const barHeight = Math.min(260, room.height - 60);
  const barTop = middle.y - barHeight / 2 + (portrait ? 50 : 0);
  return {
    camera: createCamera({
      focus: { x: 0, y: 0 },
      at: middle,
      zoom,
      angle: portrait ? -Math.PI / 2 : 0,
    }),
    room,
    clear: rectAround(middle, across * zoom, room.height),
    plates: [
      rect(width / 2 - 3 - plateWidth, 6, plateWidth, 42),
      rect(width / 2 + 3, 6, plateWidth, 42),
    ],
    powerBar: rect(middle.x - aside - 15, barTop, 30, barHeight),
    wheel: rect(middle.x + aside - 13, barTop + 64, 26, barHeight - 64),
    spinButton: { x: middle.x + aside, y: barTop + SPIN_BUTTON_RADIUS },
    zoomButton: portrait
      ? { x: middle.x + aside, y: barTop - 2 * SPIN_BUTTON_RADIUS }
      : { x: width - GUTTER / 2, y: HEADER / 2 },
  };
}

/** How far the power bar must be pulled for full power. */
export function fullPull({ powerBar }: Layout): number {
  return powerBar.height * 0.7;
}
