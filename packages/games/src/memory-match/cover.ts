import { type Cover, drawPoster, placed, star, wholeOf, xy } from '@playloft/engine/stage';
import { drawCard, drawCloth, PALETTE } from './view/art';

export const cover: Cover = (pen, size) => {
  drawCloth(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['MEMORY', '#ffffff'],
      ['MATCH', PALETTE.gold],
    ],
    edge: PALETTE.ink,
    halo: '#ffffff',
    subject() {
      for (const side of [-1, 1])
        placed(pen, { x: side * 190, y: -75, angle: side * 0.35, scale: 1.45 }, () =>
          drawCard(pen),
        );
      for (const side of [-1, 1])
        placed(pen, { x: side * 118, y: 45, angle: side * 0.13, scale: 2.45 }, () =>
          drawCard(pen, 'lion'),
        );
      star(pen, xy(0, -95), 52, { fill: PALETTE.gold, stroke: '#ffffff', width: 7 });
    },
  });
};
