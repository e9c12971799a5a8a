import { box, type Cover, downward, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { drawFrog } from './view/frog';
import { drawPlant } from './view/plants';
import { drawTwist } from './view/sky';

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), ['#e8408f', '#ffb08a']));
  for (const x of [40, size.width - 40])
    placed(pen, { x, scale: 1.9, opacity: 0.55 }, () => drawTwist(pen));
  drawPoster(pen, size, {
    title: [
      ['PETAL', '#ffffff'],
      ['HOPPER', '#c6ff5c'],
    ],
    edge: '#5a1040',
    halo: '#fff3cf',
    subject() {
      placed(pen, { x: -190, y: 30, scale: 2 }, () => drawPlant(pen, 'bell'));
      placed(pen, { x: 195, y: -60, scale: 1.9 }, () => drawPlant(pen, 'toadstool'));
      placed(pen, { x: -10, y: 150, scale: 3.6 }, () => drawPlant(pen, 'daisy'));
      placed(pen, { x: -5, y: 55, scale: 4.2, angle: 0.15 }, () =>
        drawFrog(pen, 'lime', 0.8, xy(0.3, -0.7)),
      );
    },
  });
};
