/** Four places on the lemon coast, each with a table of glazed tiles. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  glow,
  ORIGIN,
  type Pen,
  placed,
  rect,
  type Rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import {
  below,
  bulbs,
  clouds,
  hills,
  orb,
  rowOf,
  sky,
  standing,
  stars,
  water,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { rosette, type Surface } from '../../kits/cardroom/view/venue';
import { PARLOUR } from '../../kits/cards/view/parlour';
import { LADDER } from '../ladder';
import { opponent } from '../opponent';
import type { Move, Seen } from '../state';
import { CAST } from './cast';

const PLASTERS = ['#ffb86b', '#ff8f8f', '#ffe08a', '#f7d9c4', '#8fd3c7'];
const STONE = '#fbf0dc';
const TILE = 44;

export function drawLemon(pen: Pen): void {
  drawPieces(pen, [
    ['M0-10Q8-20 17-13Q9-6 0-10z', '#3fa64f'],
    ['M0-11Q9-9 9 1Q9 9 2 11L0 14L-2 11Q-9 9-9 1Q-9-9 0-11z', '#ffdf33'],
  ]);
}

function balustrade(pen: Pen, view: Rect, stone: string): void {
  rowOf(pen, view, 0.62, 18, () =>
    drawPieces(pen, [['M-4 0H4Q2 8 6 20Q7 30 3 34V120H-3V34Q-7 30-6 20Q-2 8-4 0z', stone]]),
  );
  box(pen, { ...below(view, 0.59), height: 8 }, 2, {
    fill: stone,
    stroke: darken(stone, 0.4),
    width: 1,
  });
}

function sail(pen: Pen, view: Rect, offset: number, share: number): void {
  standing(pen, view, offset, share, 0.9, () =>
    drawPieces(pen, [
      ['M0-30V-3H-15z', '#ffffff'],
      ['M2-24L13-3H2z', '#ff8f8f'],
      ['M-16-1H16L11 5H-11z', '#24407e'],
    ]),
  );
}

function grove(pen: Pen, view: Rect): void {
  sky(pen, view, ['#5ec2f5', '#d9f3ff']);
  hills(pen, view, 0.38, 7, '#8fb8d6');
  water(pen, view, 0.42, ['#3fc1d9', '#1479b8']);
  sail(pen, view, -104, 0.47);
  balustrade(pen, view, STONE);
  rowOf(pen, view, 0.05, 13, (index) => {
    const droop = 13 * Math.sin(index * 1.7) + 6;
    placed(pen, { y: droop, angle: index * 2.1 }, () =>
      rosette(pen, 3, (leaf) =>
        drawPieces(pen, [
          ['M0 0Q10-10 0-24Q-10-10 0 0z', darken('#46b055', ((index + leaf) % 3) * 0.17)],
        ]),
      ),
    );
  });
  rowOf(pen, view, 0.17, 47, (index) => {
    if (index !== 60)
      placed(pen, { y: 9 * Math.sin(index * 2.6), angle: Math.sin(index) * 0.3 }, () =>
        drawLemon(pen),
      );
  });
}

function beach(pen: Pen, view: Rect): void {
  sky(pen, view, ['#38a9f0', '#c9f0ff']);
  clouds(pen, view, '#ffffff');
  water(pen, view, 0.36, ['#1c9ad6', '#6fe3dc']);
  sail(pen, view, 66, 0.4);
  hills(pen, view, 0.56, 3, '#ffffff');
  hills(pen, view, 0.58, 3, '#f7dfa8');
  rowOf(pen, view, 0.4, 124, (index) =>
    placed(pen, { angle: 0.12 * Math.sin(index * 2) }, () =>
      drawPieces(pen, [
        ['M-1.5 0H1.5V80H-1.5z', STONE],
        ['M-44 4Q-34-24 0-26Q34-24 44 4Q0-4-44 4z', index % 2 ? '#ff6b5e' : '#ffc933'],
        ['M-27 1Q-20-20 0-26Q-9-14-9 0zM27 1Q20-20 0-26Q9-14 9 0z', '#ffffff'],
      ]),
    ),
  );
}

function harbour(pen: Pen, view: Rect): void {
  sky(pen, view, ['#7a6fd0', '#ff9f8a', '#ffe0a0']);
  hills(pen, view, 0.26, 10, '#6b7f78');
  for (const street of range(3)) {
    rowOf(pen, view, 0.3 + 0.13 * street, 37, (index) =>
      placed(pen, { x: 15 * street, y: 8 * Math.sin(index * 2.2 + street) }, () => {
        drawPieces(pen, [
          ['M-16-14H16V44H-16z', at(PLASTERS, (index * 2 + street) % 5)],
          ['M-19-14L0-23L19-14z', '#c9553a'],
        ]);
        for (const x of [-10, 3])
          box(pen, rect(x, -7, 7, 10), 2, (index + x) % 3 ? '#2f6b6b' : '#fff0a8');
      }),
    );
  }
  water(pen, view, 0.68, ['#e89a8a', '#2f6b9e']);
  sail(pen, view, -250, 0.85);
}

function villa(pen: Pen, view: Rect): void {
  sky(pen, view, ['#0d1647', '#2f4a9e']);
  stars(pen, view);
  orb(pen, view, 96, 0.26, '#fdf6d8');
  water(pen, view, 0.44, ['#2a4a9e', '#101d55']);
  standing(pen, view, 96, 0.54, 1, () => glow(pen, ORIGIN, 44, '#fdf6d8', 0.45));
  balustrade(pen, view, '#b9bfe6');
  rowOf(pen, view, 0.62, 300, () =>
    placed(pen, { x: 150 }, () =>
      drawPieces(pen, [
        ['M0-104Q22-50 13 0H-13Q-22-50 0-104z', '#17504f'],
        ['M-15 0H15L10 26H-10z', '#c9744a'],
      ]),
    ),
  );
  bulbs(pen, view, '#ffe08a');
}

const tiles: Surface = (pen, area) => {
  const columns = Math.ceil(area.width / TILE) + 1;
  for (const index of range(columns * Math.ceil(area.height / TILE + 1))) {
    placed(
      pen,
      { x: area.x + (index % columns) * TILE, y: area.y + Math.floor(index / columns) * TILE },
      () => {
        box(pen, rectAround(ORIGIN, TILE), 0, {
          fill: fade('#ffffff', 0.02 * (index % 3)),
          stroke: fade('#04202e', 0.3),
          width: 1.4,
        });
        rosette(pen, 4, () => {
          shape(pen, 'M0-4Q8-11 0-19Q-8-11 0-4z', fade('#e6fbff', 0.13));
          disc(pen, xy(16, 16), 3, fade('#ffdf33', 0.2));
        });
      },
    );
  }
};

export const ROOM: Room<Seen, Move> = {
  color: '#0b7f8c',
  tune: PARLOUR,
  ladder: LADDER,
  cast: CAST,
  opponent,
  surface: tiles,
  venues: [
    { top: '#0f7f92', rim: '#f2e3c2', paint: grove },
    { top: '#1b6fb5', rim: '#f7f0e0', paint: beach },
    { top: '#14776b', rim: '#d9824f', paint: harbour },
    { top: '#1f4a8f', rim: '#e0b34f', paint: villa },
  ],
};
