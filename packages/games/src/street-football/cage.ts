/** The caged pitch. The ball never goes out. */
import { clamp, vec, type Vec } from '@playloft/engine/rules';
import type { Mover, Player, State } from './state';

export const HALF_LENGTH = 17;
export const HALF_WIDTH = 9.5;
export const GOAL_HALF_WIDTH = 2.5;
export const GOAL_DEPTH = 1.3;
export const BALL_RADIUS = 0.3;
export const A_SIDE = 5;
export const ROLL = 0.984;

export function teamOf(id: number): number {
  return id < A_SIDE ? 0 : 1;
}

export function isKeeper(id: number): boolean {
  return id % A_SIDE === 0;
}

/** The sign of x towards the goal that a team attacks. */
export function wayOf(team: number): number {
  return team === 0 ? 1 : -1;
}

export function goalFor(team: number): Vec {
  return { x: HALF_LENGTH * wayOf(team), y: 0 };
}

export function outfieldOf({ players }: State, team: number): Player[] {
  return players.slice(team * A_SIDE + 1, (team + 1) * A_SIDE);
}

export function withinCage({ x, y }: Vec, margin: number): Vec {
  return {
    x: clamp(x, margin - HALF_LENGTH, HALF_LENGTH - margin),
    y: clamp(y, margin - HALF_WIDTH, HALF_WIDTH - margin),
  };
}

/** One tick. True when it met a wall. */
export function rollBall(ball: Mover): boolean {
  const isInNet = Math.abs(ball.x) > HALF_LENGTH - BALL_RADIUS;
  const next = vec.add(ball, ball.velocity);
  const length =
    HALF_LENGTH - BALL_RADIUS + (isInNet || Math.abs(next.y) < GOAL_HALF_WIDTH ? GOAL_DEPTH : 0);
  const width = isInNet ? GOAL_HALF_WIDTH : HALF_WIDTH - BALL_RADIUS;
  const [x, y] = [clamp(next.x, -length, length), clamp(next.y, -width, width)];
  const bounce = isInNet ? -0.1 : -0.8;
  ball.velocity = {
    x: ball.velocity.x * (x === next.x ? ROLL : bounce),
    y: ball.velocity.y * (y === next.y ? ROLL : bounce),
  };
  Object.assign(ball, { x, y });
  return x !== next.x || y !== next.y;
}
