/** A shot's flight, in metres. The spot is the origin, and the goal line is eleven away. */
import { lerp, type Vec } from '@playloft/engine/rules';
import { GOAL_FRAME } from '../kits/sports/goal';
import type { Point } from '../kits/perspective/space';

export const GOAL = { z: 11, ...GOAL_FRAME };
export const BALL_RADIUS = 0.17;
const POST_REACH = 0.12;
const FULL_BEND_METRES = 1.1;
const FLIGHT_TICKS = { softest: 46, hardest: 30 };
const CORNER = { x: 2.6, y: 1.6 };

/** What the taker means: to cross the goal line at x and y. */
export interface Aim extends Vec {
  /** From -1, which swings out to the left on its way, to 1. */
  bend: number;
  /** From 0 to 1. */
  power: number;
}

/** What he gets. */
export interface Shot extends Aim {
  /** How much of x is the wind's doing. */
  drift: number;
  /** How far the bend misleads a keeper. */
  deceit: number;
  ticks: number;
  blazing: boolean;
}

export function flightTicksOf(power: number, pace: number): number {
  return Math.round(lerp(FLIGHT_TICKS.softest, FLIGHT_TICKS.hardest, power) / pace);
}

/** Where the ball is when it has gone a share of the way. */
export function pathOf({ x, y, bend, power }: Aim, share: number, drift = 0): Point {
  const bow = 4 * share * (1 - share);
  const loft = (0.15 + 0.2 * y) * (1.3 - power);
  return {
    x: x * share + (bend * FULL_BEND_METRES - drift / 4) * bow,
    y: lerp(BALL_RADIUS, y, share) + loft * bow,
    z: GOAL.z * share,
  };
}

export function placementOf({ x, y }: Vec): 'on-target' | 'post' | 'wide' {
  const beyond = Math.max(Math.abs(x) - GOAL.halfWidth, y - GOAL.height);
  if (Math.abs(beyond) <= POST_REACH) return 'post';
  return beyond < 0 ? 'on-target' : 'wide';
}

export function isTopCorner({ x, y }: Vec): boolean {
  return Math.abs(x) > CORNER.x && y > CORNER.y;
}
