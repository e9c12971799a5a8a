import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawDragonfly, drawLily, drawTile, drawWater, PETALS } from './view/pond';

const TILES = [
  ['p', -2, 0],
  ['o', -1, 0],
  ['n', 0, 0],
  ['d', 1, 0],
  ['f', -1, -1],
  ['g', -1, 1],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.7 }, () => drawWater(pen, rect(0, 0, size.width / 1.7, 360)));
  drawPoster(pen, size, {
    title: [
      ['LILY POND', '#ffb0d8'],
      ['LETTERS', '#ffffff'],
    ],
    edge: '#083848',
    halo: '#7af0e0',
    subject() {
      placed(pen, { x: 140, y: 130, scale: 3.6 }, () => drawLily(pen, PETALS[2]));
      for (const [letter, column, row] of TILES)
        placed(
          pen,
          {
            x: 20 + 112 * column,
            y: 20 + 112 * row,
            scale: 2.8,
            angle: 0.05 * Math.sin(3 * column + row),
          },
          () => drawTile(pen, letter),
        );
      placed(pen, { x: 175, y: -95, scale: 4.4, angle: -0.4 }, () => drawDragonfly(pen, 0));
    },
  });
};
