import { createRng } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, star, wholeOf, xy } from '@playloft/engine/stage';
import { raiseGround } from './ground';
import { drawCart, paintOf } from './view/carts';
import { drawCrop } from './view/crops';
import { drawSky, drawSoil } from './view/farm';

export const cover: Cover = (pen, size) => {
  drawSky(pen, wholeOf(size), 640, 17);
  placed(pen, { y: 760, scale: 2.4 }, () => drawSoil(pen, raiseGround(1, createRng(3)), 1));
  drawPoster(pen, size, {
    title: [
      ['TURNIP', '#f6c4ff'],
      ['CANNONS', '#ffffff'],
    ],
    edge: '#43155a',
    halo: '#ffe0b0',
    subject() {
      placed(pen, { x: -110, y: 195, scale: 5, angle: -0.08 }, () =>
        drawCart(pen, paintOf('barrow'), 'rabbit', 'happy', 1),
      );
      star(pen, xy(50, -25), 70, '#fff27a', { points: 9, waist: 0.5 });
      placed(pen, { x: 130, y: -70, scale: 5, angle: -2.1 }, () => drawCrop(pen, 'turnip'));
      (['pumpkin', 'carrot'] as const).forEach((crop, index) =>
        placed(pen, { x: 130 + 90 * index, y: 150 - 70 * index, scale: 3.4, angle: 0.3 }, () =>
          drawCrop(pen, crop),
        ),
      );
    },
  });
};
