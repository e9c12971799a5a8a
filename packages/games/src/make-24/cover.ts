import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawCard, drawHat, drawTheatre } from './view/theatre';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawTheatre(pen, rect(0, -20, size.width / 2, 320), 'red'));
  drawPoster(pen, size, {
    title: [
      ['HAT TRICK', '#ffffff'],
      ['24', '#ffd23f'],
    ],
    edge: '#38081f',
    halo: '#ffe9b0',
    subject() {
      [8, 3].forEach((number, place) =>
        placed(pen, { x: 370 * place - 185, y: 40, angle: 0.5 * place - 0.25, scale: 1.5 }, () =>
          drawCard(pen, [number, 1], place),
        ),
      );
      placed(pen, { y: 185, scale: 3.7 }, () => drawHat(pen, 1));
    },
  });
};
