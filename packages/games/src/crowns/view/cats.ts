import {
  box,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const FURS: Record<string, string> = { ginger: '#ffa03c', snow: '#fbf7ff', night: '#5a5478' };

/** Her head, round the origin and 48 units across. */
export function drawCat(pen: Pen, look: string, isGlad: boolean): void {
  const fur = FURS[look] ?? '#ffa03c';
  mirrored(pen, () => {
    shape(pen, 'M6-8L21-19q4 12-1 22z', outlined(fur, 1.6));
    shape(pen, 'M13-8l6-5q1 5-1 10z', '#ff9ab0');
  });
  oval(pen, xy(0, 6), 21, 16, lit(pen, fur, 24, 1.6));
  oval(pen, xy(0, 13), 9, 6.5, '#fff8ee');
  shape(
    pen,
    'M-10-7l-2-14 7 6 5-9 5 9 7-6-2 14q-10-3-20 0z',
    lit(pen, '#ffd23f', 12, 1.4, xy(0, -14)),
  );
  disc(pen, xy(0, -12), 2.2, '#e8305a');
  mirrored(pen, () => {
    if (isGlad) shape(pen, 'M5 5q4-5 8 0', { stroke: INK, width: 1.8 });
    else drawEye(pen, xy(9, 3), 4, xy(-0.2, 0.2));
    shape(pen, 'M0 11q2 5 6 2M12 11l11-1M12 14l10 3', { stroke: INK, width: 1 });
  });
  shape(pen, 'M-2.6 8.5h5.2L0 11.5z', '#e8607f');
}

/** On her cushion, which lies on the origin. */
export function drawQueen(pen: Pen, look: string, isGlad: boolean, sway: number): void {
  const fur = FURS[look] ?? '#ffa03c';
  drawLimb(pen, [xy(18, -14), xy(36, -18), xy(41 + 3 * sway, -30), xy(38 + 8 * sway, -42)], fur, 7);
  box(pen, rect(-38, -13, 76, 14), 7, lit(pen, '#7a3ae0', 30, 1.6));
  shape(pen, 'M-26-10q2-38 26-38t26 38z', lit(pen, '#e0304f', 28, 1.6, xy(0, -28)));
  shape(pen, 'M-9-10q0-26 9-32q9 6 9 32z', outlined('#ffffff', 1.2));
  mirrored(pen, () => oval(pen, xy(9, -11), 7, 4.5, outlined(fur, 1.3)));
  placed(pen, { y: -60, scale: 1.15 }, () => drawCat(pen, look, isGlad));
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.8 }, () => drawCat(pen, value, false));
}

export function drawPawPrint(pen: Pen): void {
  const color = '#3a245a80';
  oval(pen, xy(0, 3.5), 6, 4.8, color);
  mirrored(pen, () => [xy(2.8, -5.5), xy(7.4, -1.5)].forEach((toe) => disc(pen, toe, 2.4, color)));
}

export function drawFountain(pen: Pen): void {
  disc(pen, ORIGIN, 18, outlined('#e6e2f0', 1.4));
  disc(pen, ORIGIN, 13.5, '#4fc0f0');
  disc(pen, ORIGIN, 8, { stroke: '#ffffffb0', width: 1.5, dash: [4, 3] });
  sphere(pen, ORIGIN, 4, '#ffffff');
}
