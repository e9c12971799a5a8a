/** A ball in the air, in metres and ticks. */
import { lerp, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { moved, type Point } from '../perspective/space';

export interface Flight extends Point {
  /** Metres a tick. */
  velocity: Point;
  /** Metres a tick, each tick: gravity, and the dip or swerve of its spin. */
  pull: Point;
}

export function gravityOf(metresASecond: number): Point {
  return { x: 0, y: -metresASecond / (TICKS_PER_SECOND * TICKS_PER_SECOND), z: 0 };
}

/** Where it will be, if it meets nothing. */
export function placeAfter(flight: Flight, ticks: number): Point {
  return moved(moved(flight, flight.velocity, ticks), flight.pull, (ticks * ticks) / 2);
}

/** The flight that arrives in exactly so many ticks. */
export function flightTo(from: Point, to: Point, ticks: number, pull: Point): Flight {
  const along = (axis: keyof Point): number =>
    (to[axis] - from[axis]) / ticks - (pull[axis] * ticks) / 2;
  const velocity = { x: along('x'), y: along('y'), z: along('z') };
  return { x: from.x, y: from.y, z: from.z, velocity, pull };
}

/** The same, looped higher if it must be to pass z = 0 at `height`. */
export function flightOver(
  from: Point,
  to: Point,
  ticks: number,
  pull: Point,
  height: number,
): Flight {
  const share = from.z / (from.z - to.z);
  const lacking = height - lerp(from.y, to.y, share);
  const isCrossing = share > 0 && share < 1 && lacking > 0;
  const least = isCrossing ? Math.sqrt((2 * lacking) / (-pull.y * share * (1 - share))) : 0;
  return flightTo(from, to, Math.max(ticks, least), pull);
}

export function fly(flight: Flight): void {
  Object.assign(flight, placeAfter(flight, 1));
  flight.velocity = moved(flight.velocity, flight.pull, 1);
}

/** Until it comes down through a height. */
export function ticksToFall({ y, velocity, pull }: Flight, height: number): number {
  const room = Math.max(0, velocity.y * velocity.y - 2 * pull.y * (y - height));
  return (velocity.y + Math.sqrt(room)) / -pull.y;
}

/** Turns a ball that has sunk through `floor` upward, at the very spot where it met it. */
export function rebound(flight: Flight, floor: number, bounce: number, grip: number): void {
  const ticks = ticksToFall(flight, floor);
  const { x, y, z } = moved(flight.velocity, flight.pull, ticks);
  Object.assign(flight, placeAfter(flight, ticks), { y: floor });
  flight.velocity = { x: x * grip, y: -y * bounce, z: z * grip };
}
