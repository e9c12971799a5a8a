/** The court, in metres from the middle of the net. Seat 0 has the end where z is below nought. */
import { at, sum } from '@playloft/engine/rules';
import { roundOf } from '../kits/cups/tour';
import type { Point } from '../kits/perspective/space';

export const HALF_WIDTH = 4.115;
export const HALF_LENGTH = 11.885;
export const SERVICE_LINE = 6.4;
export const NET_HEIGHT = 0.95;
/** A ball that touches the line is in. */
const LINE = 0.1;
const WINDY_CUP = 3;

interface Surface {
  bounce: number;
  grip: number;
  /** The share of a change of pace that a player makes in a tick. */
  footing: number;
}

const HARD: Surface = { bounce: 0.74, grip: 0.7, footing: 0.3 };
const CLAY: Surface = { bounce: 0.82, grip: 0.56, footing: 0.16 };
const GRASS: Surface = { bounce: 0.62, grip: 0.8, footing: 0.24 };

export function surfaceOf(level: number): Surface {
  return at([HARD, CLAY, GRASS, HARD], roundOf(level).cup);
}

/** The last cup is windy. This is the way across the court that it blows, which changes with each game. */
export function windOf({ level, games }: { level: number; games: readonly number[] }): number {
  if (roundOf(level).cup < WINDY_CUP) return 0;
  return sum(games) % 2 === 0 ? 1 : -1;
}

/** The sign of z at a seat's end. */
export function endOf(seat: number): number {
  return seat === 0 ? -1 : 1;
}

export function isInCourt({ x, z }: Point): boolean {
  return Math.abs(x) <= HALF_WIDTH + LINE && Math.abs(z) <= HALF_LENGTH + LINE;
}

/** `side` is the sign of x in the box that the serve must find. */
export function isInBox(ball: Point, side: number): boolean {
  return isInCourt(ball) && Math.abs(ball.z) <= SERVICE_LINE + LINE && ball.x * side >= -LINE;
}
