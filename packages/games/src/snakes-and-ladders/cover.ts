import { type Cover, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { drawDie } from '../kits/dice/view/die';
import { drawClimber, drawLadder, drawSerpent, spineOf } from './view/creatures';
import { drawPlace } from './view/places';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.8 }, () => drawPlace(pen, wholeOf(size), 'jungle'));
  drawPoster(pen, size, {
    title: [
      ['SNAKES &', '#ffe14d'],
      ['LADDERS', '#ffffff'],
    ],
    edge: '#083a2c',
    halo: '#e4ffa8',
    subject() {
      drawLadder(pen, 'jungle', xy(90, 240), xy(200, -150), 96);
      placed(pen, { scale: 5 }, () =>
        drawSerpent(pen, 'jungle', spineOf(xy(-22, -16), xy(-18, 50), 900, 13), 0, 13, false),
      );
      placed(pen, { x: 170, y: -50, angle: 0.2, scale: 4.2 }, () => drawClimber(pen, 1));
      drawDie(pen, { x: 60, y: 110, value: 6, size: 120, landed: 0.62, twist: 2 });
    },
  });
};
