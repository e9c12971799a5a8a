import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { drawCorner } from './view/grounds';
import { drawThing } from './view/things';

export const cover: Cover = (pen, size) => {
  drawCorner(pen, wholeOf(size), 2);
  drawPoster(pen, size, {
    title: [
      ['BRAMBLE', '#ffffff'],
      ['MANOR', '#ffd23f'],
    ],
    edge: '#1f5a3a',
    halo: '#fffbe0',
    subject() {
      placed(pen, { y: 45, scale: 6.2 }, () => drawThing(pen, 5));
      [3, 11].forEach((thing, side) =>
        placed(pen, { x: side ? 205 : -205, y: 130, scale: 3, angle: side ? 0.15 : -0.15 }, () =>
          drawThing(pen, thing),
        ),
      );
    },
  });
};
