import { darken, disc, lighten, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import type { Hue } from '../state';

export const HUES = ['#ff5d73', '#ffc933', '#49b6ff'] as const;
const OWN_GREEN = '#7fd83f';
const BODY =
  'M-34 6Q-30-24 0-22Q12-22 16-16Q16-32 26-28Q46-16 48-2Q46 10 26 11Q16 22-4 21Q-24 20-34 6z';
const CRESTS: Record<string, string> = {
  lima: 'M-28-10l1-12l8 3l3-10l8 5l6-8l5 8l8-3l1 10z',
  horace: 'M40-14l22-12l-15 19zM30-24l20-16l-12 23z',
  zip: 'M-28-8L-40-30L-18-22L-22-42L-4-26L0-46L12-20z',
};

export function colorOf(hue: Hue | null): string {
  return hue === null ? OWN_GREEN : HUES[hue];
}

/** Spots, stripes or a zigzag, so that colour is not the only sign. It is about 30 across. */
export function drawPattern(pen: Pen, hue: Hue | null): void {
  const ink = { stroke: '#ffffffe0', width: 3.6 };
  if (hue === 0)
    for (const spot of [xy(-9, -3), xy(1, 6), xy(7, -6)]) disc(pen, spot, 4, ink.stroke);
  if (hue === 1) shape(pen, 'M-9-8V8M0-10V10M9-8V8', { ...ink, stroke: '#7a4410' });
  if (hue === 2) shape(pen, 'M-13 5L-6-5L0 5L6-5L13 5', ink);
}

/** She faces right, with her mouth at (44, 2). */
export function drawChameleon(pen: Pen, kind: string, hue: Hue | null, isGaping: boolean): void {
  const skin = colorOf(hue);
  const tail = 'M-28 6Q-52 4-54 22Q-54 38-39 36Q-29 33-33 24Q-38 19-42 25';
  shape(pen, tail, { stroke: darken(skin, 0.68), width: 12 });
  shape(pen, tail, { stroke: skin, width: 7.5 });
  shape(pen, CRESTS[kind] ?? '', outlined('#fff0b8', 2));
  shape(pen, BODY, lit(pen, skin, 40, 2.6));
  shape(pen, 'M-22 13Q0 21 20 10', { stroke: lighten(skin, 0.6), width: 4 });
  placed(pen, { x: -7, y: -5 }, () => drawPattern(pen, hue));
  for (const x of [-16, 8]) drawLimb(pen, [xy(x, 12), xy(x - 6, 23), xy(x + 4, 28)], skin, 6.5);
  disc(pen, xy(28, -11), 12, outlined(lighten(skin, 0.25), 2));
  drawEye(pen, xy(29, -11), 7.5, xy(0.9, -0.2));
  if (isGaping) shape(pen, 'M28 4L48-3Q47 9 36 9z', outlined('#a81e4a', 1.6));
  else shape(pen, 'M26 3Q36 8 47 0', { stroke: INK, width: 2 });
}

export function drawChameleonPortrait(pen: Pen, kind: string): void {
  const hues: Record<string, Hue> = { horace: 2, zip: 0 };
  placed(pen, { scale: 0.8 }, () => drawChameleon(pen, kind, hues[kind] ?? null, false));
}
