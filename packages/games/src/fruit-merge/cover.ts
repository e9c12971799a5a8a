import { box, type Cover, drawPoster, placed, rays, wholeOf, xy } from '@playloft/engine/stage';
import { drawCook } from './view/folk';
import { drawPiece } from './view/fruit-art';
import { drawPantry } from './view/pantry';

/** Each is a size, a place, a scale and a tilt. */
const HEAP = [
  [6, -185, 95, 4.4, -0.3],
  [4, 195, 115, 3.7, 0.3],
  [9, 10, 70, 7, 0.06],
  [1, -105, 178, 2, -0.2],
  [3, 215, -10, 2.7, 0.5],
  [0, 120, 185, 1.6, 0.2],
  [2, 160, -95, 1.9, -0.3],
] as const;

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  placed(pen, { scale: 1.6 }, () =>
    drawPantry(pen, wholeOf(size), 0, size.width * (wide ? 0.456 : 0.3125), 345),
  );
  box(pen, wholeOf(size), 0, '#e0202fb8');
  rays(pen, xy(size.width * (wide ? 0.73 : 0.5), 420), 620, '#ffd23fb0');
  drawPoster(pen, size, {
    title: [
      ['JAM', '#ffffff'],
      ['PANTRY', '#ffe14d'],
    ],
    edge: '#4a1020',
    halo: '#fff3cf',
    subject() {
      placed(pen, { x: -160, y: -55, scale: 2.3, angle: -0.2 }, () =>
        drawCook(pen, 'badger', true),
      );
      for (const [fruit, x, y, scale, angle] of HEAP)
        placed(pen, { x, y, scale, angle }, () =>
          drawPiece(pen, { kind: 'fruit', size: fruit }, fruit % 2 ? 'glad' : 'calm'),
        );
    },
  });
};
