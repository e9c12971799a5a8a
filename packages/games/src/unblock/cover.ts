import { PI } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  drawPoster,
  ORIGIN,
  placed,
  rect,
  rectAround,
} from '@playloft/engine/stage';
import { drawCar, drawSeaside, drawVan } from './view/vehicles';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawSeaside(pen, rect(0, 0, size.width / 2, 300)));
  drawPoster(pen, size, {
    title: [
      ['SUNDAE', '#ff9ac8'],
      ['DRIVER', '#ffffff'],
    ],
    edge: '#4a1a50',
    halo: '#ffffff',
    subject: () =>
      placed(pen, { y: 30, angle: -0.12, scale: 2.9 }, () => {
        box(pen, rectAround(ORIGIN, 180, 116), 10, {
          fill: '#6a6c88',
          stroke: '#e8e4f0',
          width: 5,
        });
        placed(pen, { x: -34, y: 26 }, () => drawVan(pen, 'strawberry'));
        placed(pen, { x: -34, y: -26 }, () => drawCar(pen, 2, 1));
        placed(pen, { x: 48, angle: PI / 2 }, () => drawCar(pen, 2, 0));
      }),
  });
};
