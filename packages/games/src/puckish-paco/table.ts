/** The table, whose centre is the origin. Seat 0 defends the end where y is positive. */
import { clamp, sin, TAU, type Vec } from '@playloft/engine/rules';
import type { Bumper } from './ladder';

export const HALF_WIDTH = 100;
export const HALF_LENGTH = 155;
export const CORNER_RADIUS = 38;
export const PUCK_RADIUS = 10;
export const MALLET_RADIUS = 17;
export const DRIFT_RADIUS = 32;
export const WHIRL_RADIUS = 62;
const SWAY_TICKS = 260;

export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The sign of y in a seat's half. */
export function endOf(seat: Seat): number {
  return seat === 0 ? 1 : -1;
}

export function halfAt({ y }: Vec): Seat {
  return y >= 0 ? 0 : 1;
}

/** The nearest place to a point that a seat's mallet may stand. */
export function withinReach(seat: Seat, { x, y }: Vec): Vec {
  const end = endOf(seat);
  return {
    x: clamp(x, MALLET_RADIUS - HALF_WIDTH, HALF_WIDTH - MALLET_RADIUS),
    y: end * clamp(end * y, MALLET_RADIUS / 2, HALF_LENGTH - MALLET_RADIUS),
  };
}

export function bumperAt({ x, y, sway = 0 }: Bumper, ticks: number): Vec {
  return { x: x + sway * sin((TAU * ticks) / SWAY_TICKS), y };
}
