import { box, type Cover, drawPoster, placed, rect, wholeOf } from '@playloft/engine/stage';
import { drawBorders } from './view/garden';
import { drawBerry, drawFlower } from './view/props';
import { drawCoil } from './view/snake';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2.4 }, () => drawBorders(pen, rect(0, 0, size.width / 2.4, 250), 1));
  box(pen, wholeOf(size), 0, '#5fc93ab0');
  drawPoster(pen, size, {
    title: [
      ['SNUG', '#ffffff'],
      ['SNAKE', '#ffe14d'],
    ],
    edge: '#14401f',
    halo: '#f4ffb8',
    subject() {
      placed(pen, { x: -30, y: 20, scale: 3.5 }, () => {
        drawCoil(pen, 'grass', 'hungry');
        placed(pen, { scale: 1.35 }, () => drawFlower(pen, 0));
      });
      placed(pen, { x: 205, y: 110, scale: 4, angle: 0.3 }, () => drawBerry(pen));
    },
  });
};
