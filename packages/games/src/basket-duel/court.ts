/** Half a court from the side, and how a loose ball moves on it. */
import { clamp, range, vec, type Vec } from '@playloft/engine/rules';
import type { Mover } from './state';

export const LEFT_WALL = 1.2;
export const RIGHT_WALL = 9;
export const TWO_POINT_LINE = 3.3;
export const HOOP: Vec = { x: 8.1, y: 3.3 };
export const RIM_RADIUS = 0.36;
export const BOARD = { x: 8.62, bottom: 3.1, top: 4.4 };
export const BALL_RADIUS = 0.19;
export const GRAVITY = 0.0042;
const SUBSTEPS = 3;

export function lobTo(from: Vec, to: Vec, ticks: number): Vec {
  return { x: (to.x - from.x) / ticks, y: (to.y - from.y) / ticks + (GRAVITY * ticks) / 2 };
}

/** The speed at which they met, or 0. */
function glanceOff(ball: Mover, point: Vec, bounce: number): number {
  const out = vec.subtract(ball, point);
  const normal = vec.normalize(out);
  const closing = -vec.dot(ball.velocity, normal);
  if (vec.length(out) >= BALL_RADIUS || closing <= 0) return 0;
  ball.velocity = vec.add(ball.velocity, vec.scale(normal, closing * (1 + bounce) + 0.004));
  return closing;
}

/** One tick. True when it has dropped through the hoop. */
export function moveBall(
  ball: Mover,
  onKnock: (kind: 'rim' | 'floor', speed: number) => void,
): boolean {
  let isThrough = false;
  for (const _ of range(SUBSTEPS)) {
    const wasAbove = ball.y >= HOOP.y;
    ball.velocity.y -= GRAVITY / SUBSTEPS;
    Object.assign(ball, vec.add(ball, vec.scale(ball.velocity, 1 / SUBSTEPS)));
    const board = { x: BOARD.x, y: clamp(ball.y, BOARD.bottom, BOARD.top) };
    const irons = [
      board,
      { x: HOOP.x - RIM_RADIUS, y: HOOP.y },
      { x: HOOP.x + RIM_RADIUS, y: HOOP.y },
      { x: BOARD.x - 0.05, y: HOOP.y + 0.06 },
    ];
    const speed = Math.max(...irons.map((iron) => glanceOff(ball, iron, 0.55)));
    if (speed > 0) onKnock('rim', speed);
    // Nothing may come to rest on the bracket, or balance on the rim.
    if (speed > 0 && (ball.x > HOOP.x || Math.abs(ball.velocity.x) < 0.002))
      ball.velocity.x -= 0.008;
    isThrough ||= wasAbove && ball.y < HOOP.y && Math.abs(ball.x - HOOP.x) < RIM_RADIUS;
  }
  if (ball.y < BALL_RADIUS && ball.velocity.y < 0) {
    onKnock('floor', -ball.velocity.y);
    ball.velocity = { x: 0.85 * ball.velocity.x, y: -0.7 * ball.velocity.y };
  }
  const x = clamp(ball.x, LEFT_WALL, RIGHT_WALL);
  if (x !== ball.x) ball.velocity.x *= -0.6;
  Object.assign(ball, { x, y: Math.max(ball.y, BALL_RADIUS) });
  return isThrough;
}
