import {
  type Cover,
  drawPoster,
  drawSlab,
  gridIn,
  inset,
  ORIGIN,
  placed,
  rectAround,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawCount, drawFlag, drawForest, drawMine, drawTurf, PALETTE } from './view/art';

const PATCH = ['..F..', '11.21', '1...F', '12.2.'].join('');

export const cover: Cover = (pen, size) => {
  drawForest(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['MINE', PALETTE.gold],
      ['SWEEPER', '#ffffff'],
    ],
    edge: '#0a2c1c',
    halo: '#d4ff7a',
    subject() {
      const grid = gridIn(rectAround(ORIGIN, 500, 400), 5, 4);
      placed(pen, { y: 45, angle: -0.07 }, () => {
        drawSlab(pen, inset(grid.area, -8), PALETTE.soil, 20);
        PATCH.split('').forEach((mark, square) => {
          placed(pen, { ...grid.centre(square), scale: 2.5 }, () => {
            if (Number(mark)) drawCount(pen, Number(mark));
            else drawTurf(pen, square % 8);
            if (mark === 'F') drawFlag(pen);
          });
        });
      });
      shadow(pen, xy(14, 130), 130, 44, 0.6);
      placed(pen, { y: 15, angle: 0.12, scale: 8.5 }, () => drawMine(pen));
    },
  });
};
