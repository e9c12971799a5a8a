import {
  type Cover,
  drawPoster,
  gridIn,
  placed,
  rect,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawCounter, drawGriddle, drawPancake, drawSpatula } from './view/art';

const LYING = [0, 1, 1, 0, 1, 0, 0, 1];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawCounter(pen, wholeOf(size), []));
  drawPoster(pen, size, {
    title: [
      ['FLAPJACK', '#ffffff'],
      ['REVERSI', '#ffc95c'],
    ],
    edge: '#3d1a0e',
    halo: '#c9fff4',
    subject() {
      placed(pen, { y: 40, angle: -0.1 }, () => {
        const grid = gridIn(rect(-240, -60, 480, 240), 4, 2);
        drawGriddle(pen, grid);
        LYING.forEach((side, index) => {
          if (index !== 2)
            placed(pen, { ...grid.centre(index), scale: 2.8 }, () => drawPancake(pen, side));
        });
      });
      shadow(pen, xy(62, 34), 50, 36);
      placed(pen, { x: 120, y: -20, angle: -1.15, scale: 1.7 }, () => drawSpatula(pen));
      placed(pen, { x: 10, y: -85, angle: -0.4, scale: xy(5.6, 4.2) }, () => drawPancake(pen, 1));
    },
  });
};
