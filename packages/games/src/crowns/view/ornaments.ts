import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  formatScore,
  inset,
  oval,
  type Pen,
  type Rect,
  rect,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Ornament } from '../ornaments';

function drawBowl(pen: Pen): void {
  shape(pen, 'M-11-15C-27-3-20 19 0 19S27-3 11-15z', lit(pen, '#8fe0ff', 20, 1.5));
  oval(pen, xy(0, -15), 12, 3.5, outlined('#e8faff', 1.2));
  shape(pen, 'M-11 4Q-3-6 6 3L13-2V10L6 5Q-3 14-11 4z', outlined('#ff8a2a', 1.1));
  disc(pen, xy(-6, 3), 1.4, INK);
}

function drawMouse(pen: Pen, cats: number): void {
  shape(pen, 'M-22-22L22 22M22-22L-22 22', { stroke: INK, width: 2 });
  mirrored(pen, () => {
    disc(pen, xy(11, -13), 8, outlined('#d8d0e0', 1.3));
    disc(pen, xy(11, -13), 4.5, '#ffb0c8');
  });
  oval(pen, xy(0, -3), 13, 12, lit(pen, '#d8d0e0', 14, 1.3));
  mirrored(pen, () => disc(pen, xy(5, -6), 1.9, INK));
  disc(pen, xy(0, -2), 2.3, '#f0608f');
  disc(pen, xy(0, 13), 11.5, outlined('#ffe14d', 1.4));
  text(pen, formatScore(cats), xy(0, 13), { size: 20, weight: 700, color: INK });
}

export function drawStanding(pen: Pen, { kind, cats }: Ornament): void {
  if (kind === 'bowl') drawBowl(pen);
  else drawMouse(pen, cats);
}

/** It is sheer, so that the gardens show through. */
export function drawRug(pen: Pen, { cells }: Ornament, squares: readonly Rect[]): void {
  const { x, y, width } = at(squares, at(cells, 0));
  const rug = inset(rect(x, y, 3 * width, 2 * width), 6);
  box(pen, rug, 5, { fill: '#ffffff28', stroke: '#b8203f', width: 6 });
  box(pen, rug, 5, { stroke: '#ffe14d', width: 2.5, dash: [2, 7] });
}
