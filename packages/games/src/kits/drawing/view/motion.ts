import { TAU, type Vec } from '@playloft/engine/rules';
import { type Pen, placed, type Rect, rect } from '@playloft/engine/stage';
import type { Motion, Shape } from '../shapes';

const WAKING_MS = 900;
const SWING_MS = 2600;
const TURN_MS = 16_000;
const BLINK = { everyMs: 3400, forMs: 140 };

export function boundsOf(points: readonly Vec[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return rect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
}

/** Moves the pen as a part of a picture moves, so long after it came to life. */
export function applyMotion(pen: Pen, { kind, pivot }: Motion, aliveMs: number): void {
  const swing =
    Math.min(1, aliveMs / WAKING_MS) *
    Math.sin((aliveMs / SWING_MS) * TAU + pivot.x * 0.21 + pivot.y * 0.37);
  pen.translate(
    pivot.x + (kind === 'drift' ? 2 * swing : 0),
    pivot.y + (kind === 'bob' ? 1.4 * swing : 0),
  );
  if (kind === 'sway') pen.rotate(0.06 * swing);
  if (kind === 'spin') pen.rotate((aliveMs / TURN_MS) * TAU);
  if (kind === 'twinkle') pen.scale(1 + 0.1 * swing, 1 + 0.1 * swing);
  if (kind === 'flap') pen.scale(1 - 0.22 * swing * swing, 1);
  if (kind === 'blink' && aliveMs % BLINK.everyMs > BLINK.everyMs - BLINK.forMs) pen.scale(1, 0.15);
  pen.translate(-pivot.x, -pivot.y);
}

/** Without a time, the shape stands still. */
export function inMotion(
  pen: Pen,
  { motions }: Shape,
  aliveMs: number | undefined,
  paint: () => void,
): void {
  if (!motions || aliveMs === undefined) return paint();
  placed(pen, {}, () => {
    for (const motion of motions) applyMotion(pen, motion, aliveMs);
    paint();
  });
}
