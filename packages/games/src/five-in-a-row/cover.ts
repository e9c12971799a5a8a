import { range } from '@playloft/engine/rules';
import {
  type Cover,
  drawPoster,
  glow,
  gridIn,
  line,
  placed,
  rect,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawButton, drawQuilt, drawSampler, drawSpool } from './view/art';

const BLUE = [1, 2, 4, 10, 13];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawQuilt(pen, wholeOf(size), []));
  drawPoster(pen, size, {
    title: [
      ['FIVE IN', '#ffffff'],
      ['A ROW', '#ffe14d'],
    ],
    edge: '#2d1250',
    halo: '#ffc9f0',
    subject() {
      placed(pen, { y: 10, angle: -0.14 }, () => {
        const grid = gridIn(rect(-260, -156, 520, 312), 5, 3);
        drawSampler(pen, grid);
        for (const point of BLUE)
          placed(pen, { ...grid.centre(point), scale: 2 }, () => drawButton(pen, 1));
        for (const point of range(5)) glow(pen, grid.centre(5 + point), 95, '#ffc21f', 1);
        for (const point of range(5))
          placed(pen, { ...grid.centre(5 + point), scale: 2.7 }, () => drawButton(pen, 0));
        line(pen, [xy(-215, 0), xy(215, 0)], '#ffe14d', 7);
      });
      placed(pen, { x: 215, y: 150, angle: 0.5, scale: 1.9 }, () => drawSpool(pen, '#ffc21f'));
    },
  });
};
