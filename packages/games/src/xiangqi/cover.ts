import {
  type Cover,
  drawPoster,
  gridIn,
  ORIGIN,
  placed,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { CANNON, ELEPHANT, GENERAL, HORSE } from './board';
import { drawPiece } from './view/pieces';
import { drawLacquer, drawLantern, drawSilk } from './view/tea-house';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.8 }, () => drawLacquer(pen, wholeOf(size), []));
  drawPoster(pen, size, {
    title: [['XIANGQI', '#ffd36b']],
    edge: '#3d0512',
    halo: '#ff9d3a',
    subject() {
      placed(pen, { x: 215, y: -150, scale: 1.6 }, () => drawLantern(pen));
      placed(pen, { y: 110, angle: -0.08, scale: xy(1.5, 1) }, () =>
        drawSilk(pen, gridIn(rectAround(ORIGIN, 380), 9, 10)),
      );
      placed(pen, { x: -175, y: -30, angle: -0.2, scale: 3.9 }, () =>
        drawPiece(pen, 8 + HORSE, 'pictures'),
      );
      placed(pen, { x: 185, y: 105, angle: 0.15, scale: 3.8 }, () =>
        drawPiece(pen, 8 + ELEPHANT, 'pictures'),
      );
      placed(pen, { x: -150, y: 140, scale: 3.2 }, () => drawPiece(pen, CANNON, 'pictures'));
      placed(pen, { x: 15, y: -5, angle: 0.08, scale: 6.6 }, () =>
        drawPiece(pen, GENERAL, 'characters'),
      );
    },
  });
};
