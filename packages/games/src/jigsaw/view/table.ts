/** The table, the mat and the pieces that lie on it. */
import { at } from '@playloft/engine/rules';
import {
  box,
  clipped,
  disc,
  downward,
  inset,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  scatter,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { ZOOM_SIGN } from '../../kits/puzzles/view/zoom';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { type Shape, SHEET } from '../../kits/drawing/shapes';
import { drawArt } from '../../kits/storybook/view/ink';
import { MARGIN, SIDE } from '../state';
import { outlinesOf } from './cutting';

export const PICTURE = rect(0, 0, SIDE, SIDE);
export const MAT = inset(PICTURE, -MARGIN);

const MATS: Partial<Record<string, string>> = { teal: '#2f8f8a', plum: '#7d3f78', navy: '#2c3a78' };
export const matColor = (look: string): string => MATS[look] ?? '#2f8f8a';

export const SIGNS = {
  edges: 'M-9 9V-9H9V-3a3.5 3.5 0 1 1 0 6V9H3a3.5 3.5 0 1 0-6 0z',
  peek: 'M-12 0Q0-13 12 0Q0 13-12 0zM-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  zoom: ZOOM_SIGN,
  camera: 'M-11-5h5l2-4h8l2 4h5v14h-22zM-4 2a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  back: 'M4-8l-8 8 8 8',
  on: 'M-4-8l8 8-8 8',
};

export function drawTable(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#e0a56a', '#b9763f']));
  for (let y = area.y + 40; y < area.y + area.height; y += 62)
    line(pen, [xy(area.x, y), xy(area.x + area.width, y)], '#6b3a1850', 2);
  for (const spot of scatter(area, 90))
    line(pen, [spot, xy(spot.x + 60, spot.y + 1)], '#6b3a181c', 1.5);
}

export function drawMat(pen: Pen, look: string): void {
  box(pen, shifted(MAT, 10, 18), 60, '#3a1c0850');
  box(pen, MAT, 60, downward(pen, MAT, [lighten(matColor(look), 0.1), matColor(look)]));
  box(pen, inset(MAT, 30), 40, { stroke: '#ffffff70', width: 6, dash: [26, 22] });
  box(pen, inset(PICTURE, -24), 18, { fill: '#f3d29c', stroke: '#8a5526', width: 7 });
}

export function drawMatSample(pen: Pen, look: string): void {
  box(pen, rectAround(ORIGIN, 88), 14, matColor(look));
  placed(pen, { x: -90, y: -90, scale: 0.15 }, () =>
    shape(pen, at(outlinesOf({ columns: 3, rows: 3, cut: 4 }), 4), outlined('#ffd98a', 14)),
  );
}

/** Flecks of light give even the plainest piece of sky something to be matched by. */
export function drawPage(pen: Pen, parts: readonly Shape[], aliveMs?: number): void {
  clipped(pen, PICTURE, 0, () => {
    placed(pen, { scale: SIDE / SHEET }, () => drawArt(pen, parts, aliveMs, 0.5));
    sprinkle(PICTURE, 260, (spot, roll) => {
      if (roll > 0.7) star(pen, spot, 13 * roll, '#ffffff70', { points: 4, waist: 0.35 });
      else disc(pen, spot, 4 + 16 * roll, '#ffffff24');
    });
  });
}

/** `girth` is a piece's width, and `paint` paints the whole picture. */
export function drawPiece(pen: Pen, outline: string, girth: number, paint: () => void): void {
  placed(pen, {}, () => {
    pen.clip(new Path2D(outline));
    paint();
    placed(pen, { x: girth / 70, y: girth / 70 }, () =>
      shape(pen, outline, { stroke: '#ffffff90', width: girth / 34 }),
    );
  });
  shape(pen, outline, { stroke: '#2a1a30b0', width: girth / 60 });
}

export function drawPieceShadow(pen: Pen, outline: string, lift: number): void {
  placed(pen, { x: lift / 2, y: lift }, () => shape(pen, outline, '#1c103060'));
}
