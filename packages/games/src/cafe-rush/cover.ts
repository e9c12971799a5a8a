import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawChef, drawRoom } from './view/diners';
import { drawBell, drawPlateOf } from './view/stations';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawRoom(pen, rect(0, 0, size.width / 2, 300), 310, 0));
  drawPoster(pen, size, {
    title: [
      ['DING DING', '#ffd23f'],
      ['DINER', '#ffffff'],
    ],
    edge: '#7a1f1a',
    halo: '#fff3c4',
    subject() {
      placed(pen, { y: 35, scale: 4.6 }, () => drawChef(pen, 'bear'));
      placed(pen, { x: -175, y: 115, scale: 2.9, angle: -0.15 }, () =>
        drawPlateOf(pen, 0, { base: 0, toppings: 7 }),
      );
      placed(pen, { x: 175, y: 120, scale: 2.7, angle: 0.15 }, () =>
        drawPlateOf(pen, 1, { base: 0, toppings: 7 }),
      );
      placed(pen, { x: 195, y: -50, scale: 3.4, angle: 0.3 }, () => drawBell(pen));
    },
  });
};
