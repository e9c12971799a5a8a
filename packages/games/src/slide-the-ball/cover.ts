import { type Cover, glow, gridIn, headline, ORIGIN, placed, rect } from '@playloft/engine/stage';
import type { Tile } from './board';
import { drawCase, drawMarble, drawStar, drawTile } from './view/art';
import { WORKSHOP } from './view/worlds';

const TILES: [cell: number, role: Tile['role'], openings: number[]][] = [
  [0, 'start', [2]],
  [2, 'goal', [2]],
  [3, 'loose', [0, 1]],
  [4, 'loose', [1, 3]],
  [5, 'loose', [0, 3]],
  [6, 'loose', [1, 2]],
  [8, 'fixed', []],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const grid = gridIn(rect(-120, -120, 240, 240), 3);
  placed(pen, { scale: 1.8 }, () =>
    WORKSHOP.paint(pen, rect(0, 0, size.width / 1.8, size.height / 1.8)),
  );
  placed(
    pen,
    {
      x: size.width * (wide ? 0.73 : 0.5),
      y: wide ? 310 : 440,
      angle: 0.12,
      scale: wide ? 1.9 : 2,
    },
    () => {
      drawCase(pen, grid, 9, WORKSHOP.case);
      for (const [cell, role, openings] of TILES)
        placed(pen, grid.centre(cell), () => drawTile(pen, { role, openings }, WORKSHOP.tiles));
      placed(pen, { x: 70, y: -10, scale: 1.4 }, () => drawStar(pen));
      placed(pen, { x: -8, scale: 2.1 }, () => {
        glow(pen, ORIGIN, 30, '#fff6c2', 0.9);
        drawMarble(pen, 0.5);
      });
    },
  );
  const title = wide ? { x: size.width * 0.24, y: 200, size: 165 } : { x: 300, y: 72, size: 122 };
  const lettering = { edge: '#06302e', angle: -0.04 };
  headline(pen, 'SLIDE', title, { ...lettering, size: title.size, color: '#ffc85a' });
  headline(
    pen,
    'THE BALL',
    { x: title.x, y: title.y + title.size * 0.76 },
    { ...lettering, size: title.size * 0.66, color: '#eaf8ff' },
  );
};
