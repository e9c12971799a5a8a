/** Letter tiles. A mark shows by its colour, and by a tick or a ring in the corner. */
import {
  box,
  centreOf,
  darken,
  disc,
  drawSlab,
  fade,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rectAround,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { LETTERS } from '../rules';
import type { Mark } from '../words';

export const PALETTE = {
  wall: '#14424a',
  blank: '#0d2e36',
  paper: '#fff8e8',
  ink: '#1e2550',
  right: '#1fa85f',
  elsewhere: '#f5a01e',
  absent: '#3c5560',
};
export const TILE = rectAround(ORIGIN, 56);

export function drawWall(pen: Pen, area: Rect): void {
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      lighten(PALETTE.wall, 0.14),
      darken(PALETTE.wall, 0.45),
    ]),
  );
  LETTERS.forEach((letter, index) => {
    const spot = xy(
      area.x + area.width * ((index * 0.618) % 1),
      area.y + (area.height * index) / 25,
    );
    placed(pen, { ...spot, angle: Math.sin(index * 5) * 0.5 }, () =>
      text(pen, letter.toUpperCase(), ORIGIN, {
        size: area.height / (5 + (index % 4)),
        weight: 700,
        color: fade('#ffffff', 0.035),
      }),
    );
  });
}

export function drawTile(pen: Pen, letter: string, mark?: Mark): void {
  drawSlab(pen, TILE, mark ? PALETTE[mark] : PALETTE.paper, 11);
  const color = mark === 'right' || mark === 'absent' ? '#ffffff' : PALETTE.ink;
  text(pen, letter.toUpperCase(), xy(0, -1), { size: 35, weight: 600, color });
  if (mark === 'right') shape(pen, 'M15-20l3 3l5-6', { stroke: color, width: 2 });
  if (mark === 'elsewhere') disc(pen, xy(19.5, -20), 3.2, { stroke: color, width: 1.8 });
}
