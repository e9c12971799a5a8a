/** Balls and bombs that pour and heap up: each is moved, then pushed out of what it overlaps. */
import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import { CELL, cornerOf, type Rod, type Vessel } from './vessel';

export type Kind = 'coloured' | 'grey' | 'bomb';

export interface Ball extends Vec {
  id: number;
  kind: Kind;
  radius: number;
  vx: number;
  vy: number;
  cupped: boolean;
}

export const KINDS: Partial<Record<string, Kind>> = { o: 'coloured', g: 'grey', b: 'bomb' };
export const BALL_RADIUS = 7.4;
export const BOMB_RADIUS = 16;
export const ROD_RADIUS = 3;
const HEAP_ROWS = [5, 4];
const SUBSTEPS = 3;
/** For one substep. The top speed is well under a ball's radius, so none can cross a rod. */
const GRAVITY = 0.034;
const TOP_SPEED = 2.6;
const DRAG = 0.994;

export function heapsOf(vessel: Vessel): Ball[] {
  const balls: Ball[] = [];
  const add = (kind: Kind, x: number, y: number, radius: number): void =>
    void balls.push({ id: balls.length, kind, x, y, radius, vx: 0, vy: 0, cupped: false });
  for (const cell of range(vessel.marks.length)) {
    const kind = KINDS[at(vessel.marks, cell)];
    const corner = cornerOf(vessel, cell);
    const [middle, floor] = [corner.x + CELL.width / 2, corner.y + CELL.height - ROD_RADIUS];
    if (kind === 'bomb') add(kind, middle, floor - BOMB_RADIUS, BOMB_RADIUS);
    if (!kind || kind === 'bomb') continue;
    HEAP_ROWS.forEach((count, row) => {
      for (const place of range(count))
        add(
          kind,
          middle + 15 * (place - (count - 1) / 2),
          floor - BALL_RADIUS - 12.8 * row,
          BALL_RADIUS,
        );
    });
  }
  return balls;
}

function part(first: Ball, second: Ball): void {
  const dx = second.x - first.x;
  const dy = second.y - first.y;
  const reach = first.radius + second.radius;
  const squared = dx * dx + dy * dy;
  if (squared >= reach * reach || squared === 0) return;
  const share = (reach / Math.sqrt(squared) - 1) / 2;
  first.x -= dx * share;
  first.y -= dy * share;
  second.x += dx * share;
  second.y += dy * share;
}

function keepOff(ball: Ball, { from, to }: Rod): void {
  const reach = ball.radius + ROD_RADIUS;
  if (ball.y < from.y - reach && ball.y < to.y - reach) return;
  if (Math.abs(2 * ball.x - from.x - to.x) > Math.abs(to.x - from.x) + 2 * reach) return;
  const nearest = vec.nearestOnSegment(ball, from, to);
  const gap = vec.distance(ball, nearest);
  if (gap >= reach || gap === 0) return;
  ball.x = nearest.x + ((ball.x - nearest.x) * reach) / gap;
  ball.y = nearest.y + ((ball.y - nearest.y) * reach) / gap;
}

/** One tick. */
export function pour(balls: readonly Ball[], rods: readonly Rod[]): void {
  for (let step = 0; step < SUBSTEPS; step += 1) {
    const befores = balls.map(({ x, y }) => ({ x, y }));
    for (const ball of balls) {
      ball.x += clamp(ball.vx * DRAG, -TOP_SPEED, TOP_SPEED);
      ball.y += clamp(ball.vy * DRAG + GRAVITY, -TOP_SPEED, TOP_SPEED);
    }
    for (const first of balls)
      for (const second of balls) if (first.id < second.id) part(first, second);
    balls.forEach((ball, index) => {
      for (const rod of rods) keepOff(ball, rod);
      ball.vx = ball.x - at(befores, index).x;
      ball.vy = ball.y - at(befores, index).y;
    });
  }
}
