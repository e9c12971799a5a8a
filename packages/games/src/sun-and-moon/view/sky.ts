import { range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  inset,
  linear,
  ORIGIN,
  type Pen,
  type Rect,
  rect,
  scatter,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree } from '../../kits/arcade/view/scenery';
import { squaresOf } from '../../kits/puzzles/view/desk';
import { drawStars } from '../../kits/sports/view/horizons';
import type { Almanac } from '../rules';
import { seasonOf } from './bodies';

/** Day on the left, and night on the right. */
export function drawHeavens(pen: Pen, area: Rect, look: string): void {
  const { x, y, width, height } = area;
  box(
    pen,
    area,
    0,
    linear(pen, xy(x, y + height * 0.6), xy(x + width, y + height * 0.4), [
      '#ffc878',
      '#f08a9a',
      '#6a4ab8',
      '#1a1a5c',
    ]),
  );
  drawStars(pen, rect(x + width / 2, y, width / 2, height * 0.8));
  for (const spot of scatter(rect(x, y, width * 0.4, height * 0.7), 5))
    drawCloud(pen, { ...spot, opacity: 0.5 });
  const { land } = seasonOf(look);
  drawHills(pen, rect(x, y + height * 0.76, width, height), blend(land, '#5a4aa8', 0.55), 36, 2);
  drawHills(pen, rect(x, y + height * 0.86, width, height), darken(land, 0.3), 22, 1);
  for (const tree of range(Math.round(width / 70)))
    drawTree(
      pen,
      { x: x + 30 + 70 * tree, y: y + height - 8 - 9 * (tree % 2), scale: 0.5 },
      darken(land, 0.1),
      tree % 3 ? 'fir' : 'round',
    );
}

export function drawPanes(pen: Pen, board: Rect, { size, givens }: Almanac): void {
  box(pen, inset(board, -7), 16, { fill: '#241c5e', stroke: '#f2c860', width: 3 });
  squaresOf(board, size).forEach((square, cell) =>
    box(pen, inset(square, 2), 8, givens[cell] === null ? '#fff8ec' : '#5a54a8'),
  );
}

export function drawSign(pen: Pen, isSame: boolean): void {
  disc(pen, ORIGIN, 8.5, { fill: isSame ? '#1f9e78' : '#d9386a', stroke: '#ffffff', width: 1.5 });
  shape(pen, isSame ? 'M-4-2H4M-4 2H4' : 'M-3-3L3 3M3-3L-3 3', { stroke: '#ffffff', width: 1.9 });
}
