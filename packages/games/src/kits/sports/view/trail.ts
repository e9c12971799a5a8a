import { at, type Vec } from '@playloft/engine/rules';
import { disc, fade, line, type Pen } from '@playloft/engine/stage';

export const FIRE = ['#ff3d3d', '#ff9a1f', '#ffe97a'];

/** A streak that tapers away behind a ball. `path` begins at the ball. */
export function drawTrail(pen: Pen, path: readonly Vec[], radius: number, blazing: boolean): void {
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
