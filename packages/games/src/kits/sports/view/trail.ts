import { at, type Vec } from '@playloft/engine/rules';
import {
  disc,
  fade,
  line,
  lookIn,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
} from '@playloft/engine/stage';

export const FIRE = ['#ff3d3d', '#ff9a1f', '#ffe97a'];

function drawWornTrail(pen: Pen, path: readonly Vec[], radius: number): boolean {
  const look = lookIn('trail');
  if (!look) return false;
  for (let step = path.length - 1; step > 0; step -= 1) {
    const { x, y } = at(path, step);
    const left = 1 - step / path.length;
    const stray = radius * 1.5 * (1 - left) * (step % 2 ? 1 : -1);
    placed(pen, { x: x + stray, y, angle: y / 60 + step, opacity: Math.min(1, 2.5 * left) }, () =>
      look.paint(pen, rectAround(ORIGIN, Math.max(radius, 12) * (0.9 + 1.3 * left)), {
        column: step % 3,
        columns: 3,
      }),
    );
  }
  return true;
}

/** A streak that tapers away behind a ball. `path` begins at the ball. */
export function drawTrail(pen: Pen, path: readonly Vec[], radius: number, blazing: boolean): void {
  // Fire says that a shot is special, so a look never takes its place.
  if (!blazing && drawWornTrail(pen, path, radius)) return;
  (blazing ? FIRE : ['#ffffff']).forEach((color, layer) => {
    const widest = radius * (blazing ? 1.45 - 0.35 * layer : 0.8);
    path.slice(1).forEach((point, step) => {
      const left = 1 - step / path.length;
      line(
        pen,
        [at(path, step), point],
        fade(color, blazing ? left : 0.22 * left),
        2 * widest * left,
      );
      if (!blazing) return;
      const stray = radius * 1.8 * Math.sin(point.y * 0.4 + layer * 2 + step);
      disc(pen, { x: point.x + stray, y: point.y - step }, 0.25 * radius * left, color);
    });
  });
}
