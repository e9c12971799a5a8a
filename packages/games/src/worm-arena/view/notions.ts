/** The quilt, and the things from the sewing box that lie on it. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { dots } from '../../kits/arcade/view/layers';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { HEART } from '../../kits/gauges/view/gauges';

export const PATCH = 190;
/** The quilt changes every five levels. */
export const CLOTHS = [
  ['#3b4a8f', '#46579e', '#4a4690', '#35588f'],
  ['#1f6468', '#2a7470', '#2c5f78', '#36705f'],
  ['#5c3678', '#6b3d7d', '#4f3a80', '#743c6e'],
  ['#2b2f52', '#383560', '#2a3c5c', '#453358'],
] as const;
const BUTTON_COLORS = ['#ff6b7f', '#ffd23f', '#5fe0a0', '#5cc8ff', '#d49bff', '#ffa04d'];

const PRINTS: readonly ((pen: Pen, ink: string) => void)[] = [
  (pen, ink) => disc(pen, ORIGIN, 6, ink),
  (pen, ink) => shape(pen, HEART, ink),
  (pen, ink) => shape(pen, 'M-19 0H19M0-19V19', { stroke: ink, width: 7 }),
  (pen, ink) => star(pen, ORIGIN, 10, ink, { points: 6, waist: 0.6 }),
];

export function drawPatch(pen: Pen, color: string, print: number): void {
  const area = rect(0, 0, PATCH, PATCH);
  box(pen, inset(area, -1), 0, darken(color, 0.25));
  box(pen, inset(area, 2), 16, color);
  for (const spot of range(16))
    placed(pen, { x: 38 + (spot % 4) * 38, y: 38 + Math.floor(spot / 4) * 38 }, () =>
      at(PRINTS, print)(pen, lighten(color, 0.07)),
    );
  box(pen, inset(area, 11), 10, { stroke: lighten(color, 0.28), width: 2, dash: [8, 8] });
}

export function buttonColor(tint: number): string {
  return at(BUTTON_COLORS, tint % BUTTON_COLORS.length);
}

export function drawButton(pen: Pen, tint: number): void {
  const color = buttonColor(tint);
  shadow(pen, xy(2, 3), 13, 13, 0.45);
  if (tint % 3 === 1) star(pen, ORIGIN, 12, lit(pen, color, 11, 1), { points: 6, waist: 0.78 });
  else disc(pen, ORIGIN, 10, lit(pen, color, 10, 1));
  disc(pen, ORIGIN, 6.8, { stroke: darken(color, 0.22), width: 1 });
  for (const hole of range(4))
    disc(pen, vec.fromAngle(tint + (hole * TAU) / 4, 3.2), 1.3, darken(color, 0.6));
}

export function drawMagnet(pen: Pen): void {
  glow(pen, ORIGIN, 30, '#ffffff', 0.6);
  shape(pen, 'M-14 12V-2A14 14 0 0 1 14-2V12H6V-2A6 6 0 0 0-6-2V12z', lit(pen, '#ff3a4a', 15, 1.4));
  mirrored(pen, () => box(pen, rect(6, 7, 8, 7), 1, outlined('#e9eef7', 1.2)));
}

export function drawMoth(pen: Pen): void {
  mirrored(pen, () => {
    shape(pen, 'M2 2Q20 4 17 16Q8 20 1 8z', outlined('#e0b98a', 1.1));
    shape(pen, 'M2-3Q14-20 26-13Q28 2 2 4z', lit(pen, '#fff0d0', 22, 1.1));
    disc(pen, xy(17, -8), 3.6, { fill: '#8a5a9f', stroke: '#ffc46b', width: 1.6 });
    shape(pen, 'M2-11Q4-20 10-21', { stroke: '#fff0d0', width: 1.8 });
  });
  oval(pen, xy(0, 2), 5, 11, outlined('#c99a6b', 1.1));
  for (const x of [-3.2, 3.2]) drawEye(pen, xy(x, -8), 3.2);
}

export function drawPincushion(pen: Pen): void {
  shadow(pen, xy(5, 7), 54, 54, 0.55);
  disc(pen, ORIGIN, 42, lit(pen, '#f0383c', 42, 2));
  for (const seam of range(7)) {
    placed(pen, { angle: (seam * TAU) / 7 }, () => {
      shape(pen, 'M0 0Q22-9 42 0', { stroke: '#9f1a2a', width: 1.6 });
      line(pen, [xy(22, 9), xy(47, 20)], '#e9eef7', 2);
      disc(pen, xy(47, 20), 4.4, outlined(buttonColor(seam + 1), 1));
    });
  }
  star(pen, ORIGIN, 17, lit(pen, '#4fc25a', 17, 1.4), { points: 6 });
}

/** They point east. `gape` runs from 0 to 1. */
export function drawScissors(pen: Pen, gape: number): void {
  for (const side of [1, -1]) {
    placed(pen, { scale: xy(1, side), angle: side * gape * 0.4 }, () => {
      shape(pen, 'M-20-7L-2 6Q24 8 48 0L0-2z', lit(pen, '#dfe7f5', 26, 1.2));
      oval(pen, xy(-30, -10), 12, 8.5, { stroke: '#6b2a10', width: 7.5 });
      oval(pen, xy(-30, -10), 12, 8.5, { stroke: '#ff8a2a', width: 5 });
    });
  }
  disc(pen, ORIGIN, 3.5, outlined('#ffd23f', 1));
}

/** It reaches in from above, with its pad on the origin. */
export function drawPaw(pen: Pen): void {
  const fur = lit(pen, '#a9a4bd', 90, 3);
  box(pen, rect(-58, -900, 116, 900), 0, fur);
  for (const stripe of range(6))
    placed(pen, { y: -110 - stripe * 70 }, () =>
      shape(pen, 'M-57 0Q0 26 57 0V-22Q0 0-57-22z', '#6f6a8a'),
    );
  for (const toe of [-54, 54, -20, 20])
    oval(pen, xy(toe, 52 - Math.abs(toe) * 0.45), 25, 32, lit(pen, '#fff8f0', 90, 3));
  oval(pen, xy(0, -6), 72, 56, '#fff8f0');
}

export function drawThimble(pen: Pen): void {
  glow(pen, ORIGIN, 30, '#ffffff', 0.6);
  shape(pen, 'M-12 11L-9-8Q0-20 9-8L12 11z', lit(pen, '#c9d6f0', 15, 1.4));
  shape(pen, dots(1.2, [-4, -6], [3, -6], [-6, 0], [0, -1], [6, 0]), '#6a7599');
  box(pen, rect(-14, 7, 28, 7), 3, outlined('#ffd23f', 1.2));
}
