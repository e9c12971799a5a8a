import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  scatter,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { THREADS } from '../pictures';

const DYES: Record<string, string> = { indigo: '#3a48a8', madder: '#b82f58', moss: '#2a7a58' };
export const CLOTH = '#fff8ea';

export function dyeOf(look: string): string {
  return DYES[look] ?? '#3a48a8';
}

/** It fills a square of 20 round the origin. */
export function drawStitch(pen: Pen, color: string): void {
  box(pen, rectAround(ORIGIN, 19.4), 3, darken(color, 0.12));
  for (const thread of ['M6-6L-6 6', 'M-6-6L6 6']) {
    shape(pen, thread, { stroke: darken(color, 0.4), width: 7 });
    shape(pen, thread, { stroke: lighten(color, 0.18), width: 5.4 });
    shape(pen, thread, { stroke: lighten(color, 0.42), width: 1, dash: [3, 2] });
  }
}

export function drawPin(pen: Pen): void {
  shape(pen, 'M-4 5L3-3', { stroke: '#9a94a8', width: 1.4 });
  disc(pen, xy(3, -3), 2.6, '#f0809a');
}

export function drawSpool(pen: Pen, color: string): void {
  box(pen, rectAround(ORIGIN, 30, 36), 3, lit(pen, color, 22, 1.3));
  shape(pen, 'M-14-9l28 3M-14-1l28 3M-14 7l28 3', { stroke: lighten(color, 0.35), width: 1.2 });
  for (const y of [-20, 20]) box(pen, rectAround(xy(0, y), 40, 7), 3, outlined('#e8b878', 1.3));
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.8 }, () => drawSpool(pen, dyeOf(value)));
}

/** She stands on the origin, with a needle as tall as she is. */
export function drawMouse(pen: Pen, look: string, sway: number): void {
  const fur = '#c8bcd8';
  shape(pen, 'M-12-8q-24 2-20-18t-8-14', { stroke: '#ffa8b8', width: 3 });
  shape(pen, 'M-19 0q2-38 19-38t19 38z', lit(pen, dyeOf(look), 24, 1.5, xy(0, -20)));
  shape(pen, 'M-9 0q0-20 9-24q9 4 9 24z', outlined(CLOTH, 1));
  placed(pen, { x: 24, y: -28, angle: 0.2 + 0.2 * sway }, () => {
    shape(pen, 'M0 30L-2.6-34a2.6 5 0 0 1 5.2 0z', outlined('#e6eaf5', 1.1));
    shape(pen, 'M0-35q16-6 14 10t10 16', { stroke: '#e8354a', width: 1.6 });
    disc(pen, xy(-2, 0), 4.5, outlined('#ffc4d0', 1.1));
  });
  placed(pen, { y: -50 }, () => {
    mirrored(pen, () => {
      disc(pen, xy(16, -14), 12, outlined(fur, 1.5));
      disc(pen, xy(16, -14), 7.5, '#ffc4d0');
    });
    shape(pen, 'M0-15c20 0 22 22 0 31C-22 7-20-15 0-15z', lit(pen, fur, 18, 1.5));
    mirrored(pen, () => {
      drawEye(pen, xy(6.5, -1), 3.6, xy(0, 0.6));
      shape(pen, 'M5 11l13-1M5 13l11 4', { stroke: INK, width: 0.8 });
    });
    disc(pen, xy(0, 13), 3, '#f0608a');
  });
}

export function drawWorkroom(pen: Pen, area: Rect): void {
  box(pen, area, 0, '#f2a0b4');
  for (let x = area.x; x < area.x + area.width; x += 44)
    box(pen, { ...area, x, width: 22 }, 0, '#ffffff38');
  for (let y = area.y; y < area.y + area.height; y += 44)
    box(pen, { ...area, y, height: 22 }, 0, '#ffffff38');
  const threads = Object.values(THREADS);
  scatter(area, 16).forEach((spot, index) =>
    placed(pen, { ...spot, angle: index * 1.3, scale: 0.7 }, () => {
      const color = at(threads, index % 8);
      if (index % 2) return drawSpool(pen, color);
      disc(pen, ORIGIN, 17, lit(pen, color, 17, 1.3));
      for (const hole of range(4))
        disc(pen, vec.fromAngle((hole * TAU) / 4, 5), 2.2, darken(color, 0.5));
    }),
  );
}
