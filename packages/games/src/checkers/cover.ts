import {
  type Cover,
  drawPoster,
  fade,
  glow,
  gridIn,
  ORIGIN,
  placed,
  rectAround,
  shape,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { KING } from './position';
import { drawBoard, drawPiece, drawRug, PALETTE } from './view/art';

export const cover: Cover = (pen, size) => {
  drawRug(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [['CHECKERS', PALETTE.gold]],
    edge: '#2a0d10',
    halo: '#ffb35c',
    subject() {
      const grid = gridIn(rectAround(ORIGIN, 440), 4);
      placed(pen, { y: 50, angle: 0.22, scale: xy(1.08, 0.86) }, () => {
        drawBoard(pen, grid, 4);
        for (const [square, piece] of [
          [1, -1],
          [9, -1],
          [11, -1],
          [14, 1],
        ] as const) {
          placed(pen, { ...grid.centre(square), scale: 2.4 }, () => drawPiece(pen, piece));
        }
      });
      shape(pen, 'M-190 130Q-170-90 0-90', {
        stroke: fade(PALETTE.gold, 0.9),
        width: 10,
        dash: [0.1, 24],
      });
      glow(pen, xy(50, -70), 170, PALETTE.gold, 0.8);
      placed(pen, { x: 50, y: -55, angle: 0.2, scale: 5.4 }, () => drawPiece(pen, KING));
    },
  });
};
