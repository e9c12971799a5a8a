/** The three places, and the squares laid on them. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  type Grid,
  inset,
  type Pen,
  placed,
  type Rect,
  shape,
  shifted,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { type BoardId, cellOf, LAST, LEAPS } from '../boards';
import { drawLadder } from './creatures';

interface Place {
  ground: readonly string[];
  squares: readonly [string, string];
  frame: string;
  drawThing(pen: Pen, roll: number): void;
}

const PLACES: Record<BoardId, Place> = {
  jungle: {
    ground: ['#1f9e5a', '#0d5c45'],
    squares: ['#fff6d0', '#cdeea0'],
    frame: '#8a5524',
    drawThing: (pen, roll) =>
      placed(pen, { angle: roll * 40, scale: 0.9 + roll }, () => {
        shape(
          pen,
          'M0 26Q-20 0 0-28Q20 0 0 26z',
          outlined(roll > 0.5 ? '#35b863' : '#17804d', 0.8),
        );
        shape(pen, 'M0 26v-46M0 10l-8-8M0 10l8-8M0-3l-7-8M0-3l7-8', {
          stroke: '#0d5c4580',
          width: 1,
        });
      }),
  },
  reef: {
    ground: ['#2fc1e8', '#14509e'],
    squares: ['#fff3dc', '#bdeeff'],
    frame: '#f0788f',
    drawThing(pen, roll) {
      if (roll < 0.6)
        return disc(pen, xy(0, 0), 3 + 12 * roll, {
          fill: '#ffffff20',
          stroke: '#ffffff70',
          width: 1.2,
        });
      shape(
        pen,
        'M-14 0q10-12 20 0l9-7v14l-9-7q-10 12-20 0z',
        outlined(roll > 0.8 ? '#ffc21f' : '#ff8a5c', 1),
      );
      disc(pen, xy(-8, -1), 1.5, '#1b1640');
    },
  },
  sky: {
    ground: ['#7a5cf0', '#ff9fc9'],
    squares: ['#ffffff', '#e6dbff'],
    frame: '#5a3fc0',
    drawThing: (pen, roll) =>
      roll < 0.6
        ? star(pen, xy(0, 0), 3 + 6 * roll, '#fff3b0')
        : drawCloud(pen, { scale: roll, opacity: 0.8 }),
  },
};

export function squareAt(grid: Grid, square: number): Vec {
  if (square > 0) return grid.centre(cellOf(square));
  return xy(grid.area.x + grid.cellSize / 2, grid.area.y + grid.area.height + grid.cellSize * 0.3);
}

export function leapsOn(board: BoardId): { from: number; to: number }[] {
  return Object.entries(LEAPS[board]).map(([from, to = 0]) => ({ from: Number(from), to }));
}

export function drawPlace(pen: Pen, area: Rect, board: BoardId): void {
  const place = PLACES[board];
  box(pen, area, 0, downward(pen, area, place.ground));
  sprinkle(area, Math.round((area.width * area.height) / 2300), (spot, roll) =>
    placed(pen, spot, () => place.drawThing(pen, roll)),
  );
}

export function drawSquares(pen: Pen, grid: Grid, board: BoardId): void {
  const { squares, frame } = PLACES[board];
  const { area, cellSize } = grid;
  box(pen, shifted(inset(area, -5), 2, 6), 10, '#0a1a2060');
  box(pen, inset(area, -4), 9, outlined(frame, 1.4));
  for (const square of range(LAST).map((index) => index + 1)) {
    const cell = grid.cell(cellOf(square));
    box(pen, inset(cell, 0.5), 4, square === LAST ? '#ffd23f' : at(squares, square % 2));
    if (square === LAST) star(pen, squareAt(grid, square), cellSize * 0.46, '#fff8dc');
    const lettering = {
      size: cellSize * 0.32,
      weight: 700,
      align: 'left',
      color: darken(frame, 0.35),
    } as const;
    text(pen, String(square), xy(cell.x + 2.5, cell.y + cellSize * 0.22), lettering);
  }
  for (const { from, to } of leapsOn(board))
    if (to > from)
      drawLadder(pen, board, squareAt(grid, from), squareAt(grid, to), cellSize * 0.42);
}
