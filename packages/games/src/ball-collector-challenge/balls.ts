/** Balls, bombs and keys that pour and heap up: each is moved, then pushed out of what it overlaps. */
import { clamp, range, type Vec } from '@playloft/engine/rules';
import { type Field, keepInside } from './field';
import type { Kind } from './plan';
import type { Rod, Station, Vessel } from './vessel';

export interface Ball extends Vec {
  id: number;
  kind: Kind;
  radius: number;
  vx: number;
  vy: number;
  /** The gates that have multiplied it, a bit for each station. */
  gates: number;
}

export const BALL_RADIUS = 5.6;
export const ROD_RADIUS = 3.5;
const RADII: Partial<Record<Kind, number>> = { bomb: 12.5, key: 10 };
const SUBSTEPS = 3;
/** For one substep. The top speed is well under a ball's radius, so none can cross a rod. */
const GRAVITY = 0.024;
const TOP_SPEED = 2.2;
const TOP_RISE = 0.6;
const DRAG = 0.995;
const HEAP = { rows: 12, across: 9 };

export const radiusOf = (kind: Kind): number => RADII[kind] ?? BALL_RADIUS;

/** Every ball is made here, since the pour runs much faster when all have one hidden class. */
export function ballAt(id: number, kind: Kind, x: number, y: number): Ball {
  return { id, kind, x, y, radius: radiusOf(kind), vx: 0, vy: 0, gates: 0 };
}

/** The lowest places above a pin that are clear of the glass. */
function placesOn({ x, y }: Station, radius: number, field: Field): Vec[] {
  return range(HEAP.rows).flatMap((row) => {
    const depth = y - ROD_RADIUS - radius * (1 + 1.75 * row);
    const places: Vec[] = [];
    for (const step of range(HEAP.across)) {
      const offset = radius * (2 * step + (row % 2));
      if (keepInside(field, { x: x + offset, y: depth }, radius)) break;
      places.push({ x: x + offset, y: depth });
      if (offset > 0) places.push({ x: x - offset, y: depth });
    }
    return places;
  });
}

export function heapsOf({ stations, field }: Vessel): Ball[] {
  const balls = stations.flatMap((station) => {
    if (!station.load) return [];
    const { kind, count } = station.load;
    return placesOn(station, radiusOf(kind), field)
      .slice(0, count)
      .map((place) => ({ place, kind }));
  });
  return balls.map(({ place, kind }, id) => ballAt(id, kind, place.x, place.y));
}

/** From the top down. They are nearly in order already, which suits an insertion sort. */
function sortByTop(balls: Ball[]): void {
  for (let index = 1; index < balls.length; index += 1) {
    const ball = balls[index];
    for (let place = index; ball && place > 0; place -= 1) {
      const above = balls[place - 1];
      if (!above || above.y - above.radius <= ball.y - ball.radius) break;
      balls[place] = above;
      balls[place - 1] = ball;
    }
  }
}

function partAll(balls: readonly Ball[]): void {
  for (let index = balls.length - 2; index >= 0; index -= 1) {
    const upper = balls[index];
    for (let next = index + 1; upper && next < balls.length; next += 1) {
      const lower = balls[next];
      if (!lower) break;
      const reach = upper.radius + lower.radius;
      const dy = lower.y - upper.y;
      if (dy >= reach) break;
      const dx = lower.x - upper.x;
      const squared = dx * dx + dy * dy;
      if (squared >= reach * reach || squared === 0) continue;
      const share = (reach / Math.sqrt(squared) - 1) / 2;
      upper.x -= dx * share;
      upper.y -= dy * share;
      lower.x += dx * share;
      lower.y += dy * share;
    }
  }
}

/** No rod rises from its `to` to its `from`. */
function keepOff(ball: Ball, { from, to }: Rod): void {
  const reach = ball.radius + ROD_RADIUS;
  if (ball.y < to.y - reach || ball.y > from.y + reach) return;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((ball.x - from.x) * dx + (ball.y - from.y) * dy) / (dx * dx + dy * dy);
  const offX = ball.x - from.x - dx * clamp(along, 0, 1);
  const offY = ball.y - from.y - dy * clamp(along, 0, 1);
  const squared = offX * offX + offY * offY;
  if (squared >= reach * reach || squared === 0) return;
  const share = reach / Math.sqrt(squared) - 1;
  ball.x += offX * share;
  ball.y += offY * share;
}

/** One tick. */
export function pour(balls: Ball[], field: Field, rods: readonly Rod[]): void {
  for (let step = 0; step < SUBSTEPS; step += 1) {
    for (const ball of balls) {
      const dx = clamp(ball.vx * DRAG, -TOP_SPEED, TOP_SPEED);
      const dy = clamp(ball.vy * DRAG + GRAVITY, -TOP_RISE, TOP_SPEED);
      // Until the pushing is done, the velocity holds the place that the ball left.
      ball.vx = ball.x;
      ball.vy = ball.y;
      ball.x += dx;
      ball.y += dy;
    }
    sortByTop(balls);
    partAll(balls);
    for (const ball of balls) {
      for (const rod of rods) keepOff(ball, rod);
      keepInside(field, ball, ball.radius);
      ball.vx = ball.x - ball.vx;
      ball.vy = ball.y - ball.vy;
    }
  }
}
