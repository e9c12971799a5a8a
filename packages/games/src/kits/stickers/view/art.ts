/** Paints a sticker three ways: die-cut, as its own shadow, and plain as part of a picture. */
import {
  darken,
  disc,
  fade,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rectAround,
  shape,
} from '@playloft/engine/stage';
import type { Sticker } from '../names';
import { CREATURES } from './creatures';
import { COLORS, type Drawing, type Part } from './parts';
import { THINGS } from './things';

export const STICKER_UNITS = 100;
export const STICKER_AREA = rectAround(ORIGIN, 124);

const DRAWINGS: Record<Sticker, Drawing> = { ...CREATURES, ...THINGS };
const OUTLINE = 2.4;
const BORDER = 12;

function eachPart(pen: Pen, sticker: Sticker, paint: (part: Part) => void): void {
  for (const part of DRAWINGS[sticker].parts) {
    paint(part);
    if (part.paired) placed(pen, { scale: { x: -1, y: 1 } }, () => paint(part));
  }
}

/** The whole shape in one colour, grown by half of `margin` on every side. */
export function drawSilhouette(pen: Pen, sticker: Sticker, color: string, margin: number): void {
  eachPart(pen, sticker, ({ path, width }) => {
    shape(pen, path, {
      fill: width ? undefined : color,
      stroke: color,
      width: (width ?? 0) + margin,
    });
  });
}

function drawPart(pen: Pen, { path, color, width }: Part): void {
  const base = COLORS[color];
  const edge = darken(base, 0.45);
  if (width) {
    if (width > 3) shape(pen, path, { stroke: edge, width: width + 1.5 * OUTLINE });
    return shape(pen, path, { stroke: base, width });
  }
  const fill = linear(pen, { x: 0, y: -45 }, { x: 0, y: 45 }, [
    lighten(base, 0.25),
    base,
    darken(base, 0.07),
  ]);
  shape(pen, path, { fill, stroke: edge, width: OUTLINE });
}

function drawFace(pen: Pen): void {
  for (const side of [-1, 1]) {
    oval(pen, { x: 17 * side, y: 6 }, 5, 3.4, fade('#ff5d8f', 0.4));
    oval(pen, { x: 10.5 * side, y: -2 }, 3.7, 4.6, COLORS.ink);
    disc(pen, { x: 10.5 * side - 1.2, y: -3.6 }, 1.4, '#ffffff');
  }
  shape(pen, 'M-5 6Q0 12 5 6', { stroke: COLORS.ink, width: 2.4 });
}

export function drawPlain(pen: Pen, sticker: Sticker): void {
  eachPart(pen, sticker, (part) => drawPart(pen, part));
}

export function drawSticker(pen: Pen, sticker: Sticker): void {
  const { face } = DRAWINGS[sticker];
  placed(pen, { x: 1.5, y: 3 }, () => drawSilhouette(pen, sticker, '#b9a8cf', BORDER));
  drawSilhouette(pen, sticker, '#ffffff', BORDER);
  drawPlain(pen, sticker);
  if (face) placed(pen, { x: face[0], y: face[1], scale: face[2] }, () => drawFace(pen));
}

export function drawShadow(pen: Pen, sticker: Sticker): void {
  drawSilhouette(pen, sticker, '#ffffff', 8);
  drawSilhouette(pen, sticker, '#54448a', OUTLINE);
}
