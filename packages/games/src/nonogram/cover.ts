import { at } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  disc,
  drawPoster,
  ORIGIN,
  placed,
  rect,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { PICTURES, squaresIn, THREADS } from './pictures';
import { CLOTH, drawMouse, drawStitch, drawWorkroom } from './view/sewing';

const BUTTERFLY = 28;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawWorkroom(pen, rect(0, 0, size.width / 2, 300)));
  box(pen, wholeOf(size), 0, '#e8407890');
  drawPoster(pen, size, {
    title: [
      ['MOUSE', '#ffffff'],
      ['STITCH', '#ffe14d'],
    ],
    edge: '#5a1438',
    halo: '#ffe6ee',
    subject() {
      placed(pen, { x: 100, y: 10, angle: 0.1, scale: 1.45 }, () => {
        disc(pen, ORIGIN, 124, { fill: CLOTH, stroke: '#d9a05b', width: 10 });
        squaresIn(at(PICTURES, BUTTERFLY)[1]).forEach((thread, cell) => {
          const color = THREADS[thread];
          if (color)
            placed(pen, xy(20 * (cell % 9) - 80, 20 * Math.floor(cell / 9) - 80), () =>
              drawStitch(pen, color),
            );
        });
      });
      placed(pen, { x: -175, y: 185, scale: 3.6 }, () => drawMouse(pen, 'indigo', 0));
    },
  });
};
