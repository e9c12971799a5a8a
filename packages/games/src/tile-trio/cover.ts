import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawBiscuit, drawGingerbread, drawKitchen } from './view/bakery';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawKitchen(pen, rect(0, 0, size.width / 2, 300), 170));
  drawPoster(pen, size, {
    title: [
      ['BISCUIT', '#ffd08a'],
      ['TRIO', '#ffffff'],
    ],
    edge: '#5a2410',
    halo: '#ffffff',
    subject() {
      placed(pen, { y: 95, scale: 3.1 }, () => drawGingerbread(pen, 1));
      for (const side of [-1, 1, 0])
        placed(
          pen,
          { x: 178 * side, y: 105 - 25 * Math.abs(side), angle: 0.2 * side, scale: 3.2 },
          () => drawBiscuit(pen, 'vanilla', 2, false),
        );
    },
  });
};
