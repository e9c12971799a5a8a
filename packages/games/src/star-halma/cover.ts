import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, glow, placed, shape, wholeOf, xy } from '@playloft/engine/stage';
import { CAMPS } from './star';
import { drawMarble, drawNight, drawStarBoard, MARBLES, offsetOf } from './view/sky';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.7 }, () =>
    drawNight(pen, wholeOf(size), [xy(34, 150), xy(size.width / 1.7 - 28, 320)]),
  );
  drawPoster(pen, size, {
    title:
      size.width > size.height
        ? [
            ['STAR', '#ffd23f'],
            ['HALMA', '#7fe3ff'],
          ]
        : [['STAR HALMA', '#ffd23f']],
    edge: '#0e0a33',
    halo: '#b06bff',
    subject() {
      placed(pen, { y: -15, angle: 0.26, scale: 31 }, () => {
        drawStarBoard(pen, MARBLES);
        CAMPS.forEach((camp, side) => {
          for (const hole of camp)
            placed(pen, { ...offsetOf(hole), scale: 1 / 42 }, () => drawMarble(pen, side));
        });
      });
      shape(pen, 'M-70 110Q-75 10-20 40Q-15-80 55-50', {
        stroke: '#fff3c9',
        width: 9,
        dash: [1, 17],
      });
      glow(pen, xy(60, -50), 130, at(MARBLES, 0), 1);
      placed(pen, { x: 60, y: -50, scale: 3.4 }, () => drawMarble(pen, 0));
    },
  });
};
