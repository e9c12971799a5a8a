import { at, range } from '@playloft/engine/rules';
import { type Cover, drawPoster, ORIGIN, placed, wholeOf } from '@playloft/engine/stage';
import { drawLand, LANDSCAPES } from './view/lands';
import { drawDish, drawLetters, seatOf } from './view/wheel';

export const cover: Cover = (pen, size) => {
  const land = at(LANDSCAPES, 0);
  const layout = { board: wholeOf(size), centre: ORIGIN, radius: 108 };
  drawLand(pen, wholeOf(size), land);
  drawPoster(pen, size, {
    title: [
      ['WORD', '#ffffff'],
      ['WHEEL', '#ffd23f'],
    ],
    edge: '#3d1450',
    halo: '#fff3c4',
    subject() {
      placed(pen, { y: 12, scale: 1.72, angle: 0.08 }, () => {
        drawDish(pen, layout);
        drawLetters(
          pen,
          'wrsod'.split(''),
          range(5).map((seat) => seatOf(layout, seat, 5)),
          [0, 3, 1, 4],
          land.accent,
        );
      });
    },
  });
};
