/** Lives, bars and dials. A `share` runs from 0 to 1. */
import { clamp, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  centreOf,
  clipped,
  darken,
  disc,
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

/** A flat bar, on a `track` of that colour if one is given. */
export function drawBar(pen: Pen, area: Rect, share: number, color: string, track?: string): void {
  const width = Math.max(area.height, area.width * Math.min(1, share));
  if (track) box(pen, area, area.height / 2, track);
  if (share > 0) box(pen, { ...area, width }, area.height / 2, color);
}

/** A ring that fills clockwise from the top. */
export function drawDial(
  pen: Pen,
  centre: Vec,
  radius: number,
  share: number,
  color: string,
  width = 4,
): void {
  const top = -TAU / 4;
  if (share > 0) arc(pen, centre, radius, [top, top + TAU * share], { stroke: color, width });
}

export interface Pips {
  first: Vec;
  gap: number;
  lit: number;
  total: number;
  color: string;
}

/** A row of dots, for a count that is too small for a bar. */
export function drawPips(pen: Pen, { first, gap, lit, total, color }: Pips): void {
  for (const index of range(total)) {
    disc(pen, { x: first.x + gap * index, y: first.y }, 4, index < lit ? color : '#ffffff38');
  }
}

/** A glossy bar with a rim, and room for words on it. */
export function drawMeter(pen: Pen, area: Rect, share: number, color: string, label = ''): void {
  const well = inset(area, 2.5);
  box(pen, area, area.height / 2, { fill: '#120d2ec4', stroke: '#ffffff70', width: 1.2 });
  clipped(pen, well, well.height / 2, () => {
    const filled = { ...well, width: well.width * clamp(share, 0, 1) };
    box(pen, filled, 0, downward(pen, well, [lighten(color, 0.45), color, darken(color, 0.2)]));
  });
  if (label) text(pen, label, centreOf(area), { size: area.height * 0.62, outline: '#120d2e' });
}
