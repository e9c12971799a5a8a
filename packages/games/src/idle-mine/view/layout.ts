/** Where things lie: on the stage, and in the mine, whose ground is at y = 0 and which scrolls. */
import { clamp } from '@playloft/engine/rules';
import { divide, type Rect, rect, type StageSize } from '@playloft/engine/stage';
import { CART, FIRST_SHAFT, LIFT } from '../mine';

export const SKY_HEIGHT = 142;
export const FLOOR_HEIGHT = 106;
/** The rock above each tunnel, which carries its name. */
export const CEILING = 26;
export const TOPSOIL = 12;
export const LIFT_X = 31;
export const LIFT_WIDTH = 60;
export const CRATE_X = 82;
export const MANAGER_X = 120;
const WIDEST_MINE = 580;

export interface Layout {
  /** The part of the stage through which the mine is seen. */
  window: Rect;
  /** The mine's left edge on the stage, and its width. Rock fills the rest of the window. */
  left: number;
  width: number;
  /** The backing of all that does not scroll. */
  boards: Rect[];
  purse: Rect;
  tools: Rect[];
  /** The cart's card and the lift's, by station. */
  cards: Rect[];
  /** Where there is room for it, the find that is next. */
  notice: Rect | undefined;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const side = portrait ? 0 : clamp(width * 0.3, 236, 290);
  const window = portrait ? rect(0, 54, width, height - 122) : rect(0, 0, width - side, height);
  const mineWidth = Math.min(window.width, WIDEST_MINE);
  const mine = { window, left: (window.width - mineWidth) / 2, width: mineWidth };
  if (portrait) {
    return {
      ...mine,
      boards: [rect(0, 0, width, 54), rect(0, height - 68, width, 68)],
      purse: rect(6, 4, width - 212, 46),
      tools: divide(rect(width - 201, 4, 196, 46), 4, 1, 4),
      cards: divide(rect(5, height - 63, width - 10, 58), 2, 1, 5).reverse(),
      notice: undefined,
    };
  }
  const [x, inner] = [width - side + 12, side - 22];
  return {
    ...mine,
    boards: [rect(width - side, 0, side, height)],
    purse: rect(x, 10, inner, 56),
    tools: divide(rect(x, 74, inner, 52), 4, 1, 5),
    cards: divide(rect(x, 136, inner, 130), 1, 2, 8).reverse(),
    notice: rect(x, 276, inner, Math.min(height - 286, 150)),
  };
}

export function floorTop(depth: number): number {
  return TOPSOIL + depth * FLOOR_HEIGHT;
}

/** Where feet stand at a depth. The ground is depth -1. */
export function footing(depth: number): number {
  return depth < 0 ? 0 : floorTop(depth + 1) - 6;
}

/** Where the tunnel ends and the ore begins. */
export function faceX(width: number): number {
  return width - (width > 460 ? 124 : 98);
}

export function findX(width: number): number {
  return (MANAGER_X + 14 + faceX(width)) / 2;
}

export function shopX(width: number): number {
  return width - 52;
}

export function upgradeArea(width: number, depth: number): Rect {
  return rect(width - 76, floorTop(depth) + CEILING + 12, 72, 52);
}

export function hireArea(width: number, station: number): Rect {
  if (station === LIFT) return rect(66, -112, 60, 46);
  if (station === CART) return rect(shopX(width) - 29, -138, 58, 46);
  return rect(MANAGER_X - 30, footing(station - FIRST_SHAFT) - 68, 60, 46);
}

/** Where a tap sends a crew to work. */
export function crewArea(width: number, station: number): Rect {
  if (station === LIFT) return rect(0, -110, LIFT_WIDTH + 4, 120);
  if (station === CART) return rect(126, -66, width - 126, 76);
  const top = floorTop(station - FIRST_SHAFT) + CEILING;
  return rect(MANAGER_X + 32, top, width - MANAGER_X - 110, FLOOR_HEIGHT - CEILING);
}

export function digArea(width: number, shafts: number): Rect {
  return rect(width / 2 - 50, floorTop(shafts) + 32, 160, 54);
}
