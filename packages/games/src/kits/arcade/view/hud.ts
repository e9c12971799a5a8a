/** Lives and gauges, drawn over a game in stage units. */
import { clamp, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  downward,
  inset,
  lighten,
  oval,
  type Pen,
  placed,
  type Rect,
  shape,
  text,
} from '@playloft/engine/stage';

export const HEART = 'M0 9C-15-1-8-13 0-5C8-13 15-1 0 9z';

export function drawHeart(pen: Pen, full = true): void {
  shape(pen, HEART, { fill: full ? '#ff4d6d' : '#120d2e90', stroke: '#ffffff', width: 1.6 });
  if (full) oval(pen, { x: -4.2, y: -3.4 }, 1.8, 1.3, '#ffffffc0');
}

/** A row that begins at `first`. */
export function drawHearts(pen: Pen, first: Vec, left: number, total: number): void {
  for (const index of range(total)) {
    placed(pen, { x: first.x + 23 * index, y: first.y }, () => drawHeart(pen, index < left));
  }
}

export function drawMeter(pen: Pen, area: Rect, share: number, color: string, label = ''): void {
  const well = inset(area, 2.5);
  box(pen, area, area.height / 2, { fill: '#120d2ec4', stroke: '#ffffff70', width: 1.2 });
  clipped(pen, well, well.height / 2, () => {
    const filled = { ...well, width: well.width * clamp(share, 0, 1) };
    box(pen, filled, 0, downward(pen, well, [lighten(color, 0.45), color, darken(color, 0.2)]));
  });
  if (label) text(pen, label, centreOf(area), { size: area.height * 0.62, outline: '#120d2e' });
}
