import { at } from '@playloft/engine/rules';
import { type Cover, gridIn, headline, placed, rect } from '@playloft/engine/stage';
import { drawButton, drawCloth, drawQuilt, drawYarn } from './view/art';

const THREADS = [
  [0, 4, 8, 9],
  [1, 2, 3, 7],
  [5, 6, 10, 11],
  [12, 13, 14, 15],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const grid = gridIn(rect(-110, -110, 220, 220), 4);
  placed(pen, { scale: 1.8 }, () =>
    drawCloth(pen, { width: size.width / 1.8, height: size.height / 1.8 }),
  );
  placed(
    pen,
    {
      x: size.width * (wide ? 0.75 : 0.5),
      y: wide ? 300 : 470,
      angle: -0.13,
      scale: wide ? 2.1 : 2.15,
    },
    () => {
      drawQuilt(pen, grid, 4);
      THREADS.forEach((path, pair) => {
        const points = path.map((cell) => grid.centre(cell));
        drawYarn(pen, points, 21, pair);
        for (const end of [0, points.length - 1])
          placed(pen, { ...at(points, end), scale: 1.2 }, () => drawButton(pen, pair));
      });
    },
  );
  const title = wide ? { x: size.width * 0.25, y: 220 } : { x: 300, y: 72 };
  const lettering = { edge: '#2b2160', angle: -0.05 };
  headline(pen, 'CONNECT', title, { ...lettering, size: 112, color: '#ff6f8c' });
  headline(
    pen,
    'THE DOTS',
    { x: title.x, y: title.y + 96 },
    { ...lettering, size: 104, color: '#ffd22e' },
  );
};
