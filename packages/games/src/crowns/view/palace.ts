import { at, range } from '@playloft/engine/rules';
import {
  box,
  downward,
  inset,
  line,
  type Pen,
  placed,
  type Placement,
  type Rect,
  rect,
  scatter,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { bordersOf, squaresOf } from '../../kits/puzzles/view/desk';
import { drawWash } from '../../kits/sports/view/horizons';
import type { Court } from '../rules';

export const GARDEN_COLORS = [
  '#ffb3c7',
  '#a8dcff',
  '#c4eea0',
  '#ffe08a',
  '#d2b8ff',
  '#ffc194',
  '#96ead8',
  '#e8e4dc',
  '#f2a8ee',
];

function drawTower(pen: Pen, placement: Placement): void {
  placed(pen, placement, () => {
    box(pen, rect(-17, -80, 34, 80), 0, outlined('#f2dcf5', 1));
    shape(pen, 'M-23-80L0-124 23-80z', lit(pen, '#9a5ae0', 30, 1, xy(0, -96)));
    shape(pen, 'M0-124v-14l14 5-14 5', outlined('#ffd23f', 1));
    box(pen, rect(-5, -66, 10, 17), [5, 5, 0, 0], '#7a5ab0');
  });
}

export function drawPalace(pen: Pen, area: Rect, horizon: number): void {
  drawWash(pen, { ...area, height: horizon - area.y }, ['#a88af0', '#ffd0e0']);
  for (const spot of scatter({ ...area, height: horizon * 0.6 }, 4))
    drawCloud(pen, { ...spot, opacity: 0.6 });
  const wall = rect(area.x, horizon - 34, area.width, 34);
  for (let x = wall.x; x < wall.x + wall.width; x += 22)
    box(pen, rect(x, wall.y - 9, 13, 10), 1, '#dcc0e8');
  box(pen, wall, 0, '#dcc0e8');
  const middle = area.x + area.width / 2;
  for (const tower of range(8)) {
    const away = tower - 3.5;
    drawTower(pen, {
      x: middle + 72 * away + 50 * Math.sign(away) + (Math.abs(away) > 2 ? 18 * away : 0),
      y: horizon,
      scale: tower % 3 ? 0.8 : 1,
    });
  }
  const lawn = rect(area.x, horizon, area.width, area.height);
  box(pen, lawn, 0, downward(pen, lawn, ['#7fcf70', '#2f8f5a']));
  sprinkle(lawn, 90, (spot, roll) =>
    star(pen, spot, 2 + 2.5 * roll, roll > 0.5 ? '#ffffffb0' : '#ffb3d8', {
      points: 5,
      waist: 0.6,
    }),
  );
}

export function drawGardens(
  pen: Pen,
  board: Rect,
  { size, gardens }: Pick<Court, 'size' | 'gardens'>,
): void {
  const squares = squaresOf(board, size);
  box(pen, shifted(inset(board, -8), 2, 4), 12, '#1a123050');
  box(pen, inset(board, -8), 12, outlined('#f7ecd8', 2));
  squares.forEach((square, cell) =>
    box(pen, square, 0, {
      fill: at(GARDEN_COLORS, at(gardens, cell)),
      stroke: '#3a245a30',
      width: 1,
    }),
  );
  for (const border of bordersOf(squares, gardens)) line(pen, border, '#4a2f70', 3.5);
  box(pen, board, 3, { stroke: '#4a2f70', width: 3.5 });
}
