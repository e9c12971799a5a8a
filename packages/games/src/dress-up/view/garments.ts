/** Paints the shapes of an item, in its colour and pattern. */
import { at } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  divide,
  lighten,
  linear,
  type Pen,
  placed,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { mirrored } from '../../kits/arcade/view/toon';
import { PAINTS } from '../../kits/drawing/paints';
import type { Item } from '../item';
import type { Garment } from '../rules';
import { DYES, type Rail } from '../wardrobe';

const FIXED: Partial<Record<string, string>> = {
  w: '#fffaf4',
  k: '#33264f',
  g: '#ffcf3f',
  r: '#f2485c',
  e: '#45b860',
  b: '#a9683a',
};
const CLOTH = rect(-36, -48, 72, 100);

export function drawPattern(pen: Pen, pattern: Garment['pattern'], color: string): void {
  if (pattern === 'stripes') for (const band of divide(CLOTH, 1, 25, 2.2)) box(pen, band, 0, color);
  else
    divide(CLOTH, 13, 20, 0).forEach((cell, index) => {
      const spot = xy(cell.x + 2.7 * (Math.floor(index / 13) % 2), cell.y);
      if (pattern === 'spots') disc(pen, spot, 1.1, color);
      else star(pen, spot, 1.7, color);
    });
}

/** With no `layer`, all of it is painted. */
export function drawGarment(
  pen: Pen,
  { shapes }: Item,
  { dye, pattern }: Garment,
  layer?: 'behind' | 'before',
): void {
  const main = PAINTS[at(DYES, dye)];
  for (const [marks = '', data = ''] of shapes.map((one) => one.split(':'))) {
    if (layer && marks.includes('<') !== (layer === 'behind')) continue;
    const color =
      FIXED[marks.charAt(0)] ??
      { d: darken(main, 0.22), l: lighten(main, 0.5) }[marks.charAt(0)] ??
      main;
    const width = Number(/\d/.exec(marks)?.[0] ?? 0) / 2;
    const paint = (): void => {
      if (width >= 1.5) shape(pen, data, { stroke: darken(color, 0.55), width: width + 0.8 });
      if (width > 0) return shape(pen, data, { stroke: color, width });
      shape(
        pen,
        data,
        linear(pen, xy(0, -45), xy(0, 50), [lighten(color, 0.2), color, darken(color, 0.08)]),
      );
      if (marks.startsWith('m') && pattern !== 'plain')
        placed(pen, {}, () => {
          pen.clip(new Path2D(data));
          drawPattern(
            pen,
            pattern,
            ['white', 'cream', 'ice'].includes(at(DYES, dye)) ? '#f2485c' : '#ffffffd0',
          );
        });
      shape(pen, data, { stroke: darken(color, 0.55), width: 0.55 });
    };
    if (marks.includes('=')) mirrored(pen, paint);
    else paint();
  }
}

/** The part of the doll that each rail dresses: its middle, and how large to show it on a button. */
export const CLOSE_UPS: Record<Rail, [y: number, scale: number]> = {
  hair: [-15, 1],
  hat: [-25, 1.05],
  face: [-12, 1.4],
  top: [17, 1.25],
  bottom: [33, 1.5],
  shoes: [43, 1.9],
  back: [16, 0.8],
  held: [-12, 1.1],
};
