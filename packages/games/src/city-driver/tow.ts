/** A cab that is getting nowhere is set down at the nearest crossing, facing an open street. */
import { clamp, maxBy, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import type { Cab } from './state';
import { CELL, SPAN, type Town } from './town';

export const STUCK_TICKS = 3 * TICKS_PER_SECOND;
/** Less than her tightest circle. */
const STUCK_METRES = 3;

function crossingNear({ x, y }: Vec): Vec {
  const line = (metres: number): number =>
    clamp(2 * CELL * Math.round(metres / (2 * CELL)), 0, SPAN);
  return { x: line(x), y: line(y) };
}

/** Call it on every tick. True if she was towed. */
export function towIfStuck(cab: Cab, { stands }: Town): boolean {
  if (vec.distance(cab, cab.stall) > STUCK_METRES) cab.stall = { x: cab.x, y: cab.y, ticks: 0 };
  cab.stall.ticks += 1;
  if (cab.stall.ticks < STUCK_TICKS) return false;
  const crossing = crossingNear(cab);
  const streets = stands
    .map((stand) => vec.subtract(stand, crossing))
    .filter((street) => vec.length(street) <= CELL);
  const nose = vec.fromAngle(cab.heading);
  const heading = vec.angleOf(maxBy(streets, (street) => vec.dot(street, nose)) ?? nose);
  const stall = { ...crossing, ticks: 0 };
  Object.assign(cab, { ...crossing, heading, travel: heading, speed: 0, stall });
  return true;
}
