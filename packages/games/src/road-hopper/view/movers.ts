/** Vehicles and rafts, seen from the side and a little above. Each faces right, along y = 0. */
import { range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  divide,
  downward,
  glow,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import type { Kind } from '../state';
import { COLUMN } from './layout';

export const PAINTS = ['#ff4d5e', '#38a8ff', '#ffc21f', '#a96bff', '#2fd0a0'];
const GLASS = '#c9f1ff';

function drawWheel(pen: Pen, x: number, radius: number): void {
  disc(pen, xy(x, 16 - radius), radius, outlined('#35304a', 1.2));
  disc(pen, xy(x, 16 - radius), radius * 0.45, '#d8dcec');
}

function drawCoach(pen: Pen, half: number, paint: string, stripe: string): void {
  box(pen, rect(-half, -30, 2 * half, 40), 8, outlined(paint, 1.6));
  box(pen, rect(-half + 2, -28, 2 * half - 4, 11), 6, lighten(paint, 0.4));
  box(pen, rect(-half + 1, 1, 2 * half - 2, 4), 0, stripe);
  for (const pane of divide(rect(-half + 7, -13, 2 * half - 14, 11), Math.round(half / 11), 1, 4))
    box(pen, pane, 3, outlined(GLASS, 1));
  for (const side of [-1, 1]) drawWheel(pen, side * (half - 20), 7);
}

function drawTurtle(pen: Pen): void {
  for (const [x, y] of [
    [10, -13],
    [10, 13],
    [-11, -12],
    [-11, 12],
  ] as const)
    oval(pen, xy(x, y), 6, 4, outlined('#9bdc6a', 1));
  disc(pen, xy(17, 0), 6, outlined('#9bdc6a', 1.2));
  for (const y of [-2.5, 2.5]) disc(pen, xy(19, y), 1.1, INK);
  oval(pen, ORIGIN, 16, 14, lit(pen, '#d9772b', 16, 1.5));
  star(pen, ORIGIN, 9, { stroke: '#7d3a10', width: 1.2 }, { points: 3, waist: 1 });
}

const PAINTERS: Record<Kind, (pen: Pen, half: number, paint: string) => void> = {
  car(pen, _half, paint) {
    shape(pen, 'M-20-8l5-17q1-3 5-3H8q4 0 6 3l8 17z', outlined(lighten(paint, 0.3), 1.6));
    shape(pen, 'M-15-7l3-12H-2V-7zM1-7V-19H11l6 12z', outlined(GLASS, 1));
    box(pen, rect(-30, -9, 60, 19), [7, 10, 5, 5], lit(pen, paint, 22, 1.6));
    oval(pen, xy(27, -2), 2.6, 3.4, '#fff7b0');
    box(pen, rect(-30, -4, 3, 6), 1, '#c2183a');
    for (const x of [-17, 17]) drawWheel(pen, x, 7);
  },
  tractor(pen, _half, paint) {
    line(pen, [xy(16, -8), xy(16, -24)], '#4a4660', 3.5);
    box(pen, rect(-24, -30, 26, 26), 4, outlined(GLASS, 2));
    box(pen, rect(-27, -34, 32, 7), 3, outlined('#fff6e2', 1.4));
    box(pen, rect(-26, -11, 55, 18), [4, 8, 3, 3], lit(pen, paint, 22, 1.6));
    shape(pen, 'M14-6v8M19-6v8M24-5v7', { stroke: darken(paint, 0.5), width: 1.5 });
    drawWheel(pen, -15, 14);
    drawWheel(pen, 20, 8);
  },
  bus: (pen, half, paint) => drawCoach(pen, half, paint, '#ffffff'),
  train(pen, half) {
    const quarter = half / 4;
    for (const coach of range(4))
      placed(pen, { x: (2 * coach - 3) * quarter }, () =>
        drawCoach(pen, quarter - 2, coach === 3 ? '#e8352e' : '#2a6fb8', '#ffd23f'),
      );
    glow(pen, xy(half, -2), 18, '#fff7b0', 1);
  },
  log(pen, half) {
    const trunk = rect(-half, -14, 2 * half, 29);
    box(pen, inset(trunk, -3), 14, '#ffffff50');
    box(pen, trunk, 11, {
      fill: downward(pen, trunk, ['#cf9358', '#a3673a', '#74431f']),
      stroke: '#45260f',
      width: 1.6,
    });
    for (const y of [-7, 0, 8])
      line(pen, [xy(14 - half + 2 * y, y), xy(half - 24, y)], '#5e351860', 1.6, [26 + y, 13]);
    oval(pen, xy(half - 7, 0.5), 7, 13.5, outlined('#f5d29a', 1.3));
    oval(pen, xy(half - 7, 0.5), 3, 7, { stroke: '#b8834a', width: 1.2 });
  },
  turtles: (pen) =>
    range(3).forEach((one) => placed(pen, { x: (one - 1) * COLUMN }, () => drawTurtle(pen))),
  floe(pen) {
    const slab = 'M-42-4L-30-16 8-18 36-13 43 2 30 13-6 15-34 11z';
    placed(pen, { y: 5 }, () => shape(pen, slab, outlined('#8fd0f0', 1.3)));
    shape(pen, slab, '#f7fdff');
    shape(pen, 'M-20-8l12 5-4 7M14-10l6 8 10 1', { stroke: '#b8e0f5', width: 1.5 });
  },
  lily: (pen) => shape(pen, 'M0 0L17-6A19 16 0 1 0 18 4z', lit(pen, '#4fc44f', 18, 1.4)),
};

export function drawMover(pen: Pen, kind: Kind, length: number, paint: string): void {
  const half = (length * COLUMN) / 2;
  if (['car', 'tractor', 'bus', 'train'].includes(kind))
    box(pen, rect(3 - half, 7, 2 * half, 12), 6, '#1a123040');
  PAINTERS[kind](pen, half, paint);
}
