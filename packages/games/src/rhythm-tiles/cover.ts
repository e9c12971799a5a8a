import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { drawCat } from './view/cats';
import { drawFish, drawQuaver } from './view/fish';
import { LANE_COLORS } from './view/layout';
import { drawTown } from './view/town';

export const cover: Cover = (pen, size) => {
  drawTown(pen, wholeOf(size), size.width > size.height ? 510 : 570, ['#1d1a70', '#8a4fd9']);
  drawPoster(pen, size, {
    title: [
      ['ROOFTOP', '#ffffff'],
      ['CHOIR', '#ffe94d'],
    ],
    edge: '#1d1250',
    halo: '#fff3c9',
    subject() {
      placed(pen, { x: -190, y: 182, scale: 2.3 }, () => drawCat(pen, 'alley', 1, 'singing'));
      placed(pen, { x: 190, y: 182, scale: 2.3 }, () => drawCat(pen, 'alley', 2, 'calm'));
      placed(pen, { y: 186, scale: 3.7 }, () => drawCat(pen, 'alley', 0, 'singing'));
      placed(pen, { x: 215, y: -110, scale: 1.7, angle: 0.3 }, () =>
        drawFish(pen, at(LANE_COLORS, 2)),
      );
      for (const [lane, x, y] of [
        [1, -235, -90],
        [3, -160, -125],
      ] as const)
        placed(pen, { x, y, scale: 3.2, angle: -0.25 }, () =>
          drawQuaver(pen, at(LANE_COLORS, lane)),
        );
    },
  });
};
