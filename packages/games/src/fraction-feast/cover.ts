import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawCafe, drawMonster } from './view/cafe';
import { drawPie, PIE, traceSlice } from './view/pies';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawCafe(pen, rect(0, -34, size.width / 2, 334), 250));
  drawPoster(pen, size, {
    title: [
      ['FRACTION', '#ffffff'],
      ['FEAST', '#ffd23f'],
    ],
    edge: '#6b2410',
    halo: '#ffffff',
    subject() {
      placed(pen, { x: -130, y: 130, scale: 3.1 }, () => drawMonster(pen, 1, 1));
      for (const slice of range(4))
        placed(pen, { x: slice === 3 ? 105 : 140, y: slice === 3 ? 5 : 45, scale: 1.35 }, () => {
          traceSlice(pen, slice, 4, PIE + 2);
          pen.clip();
          drawPie(pen, 'pizza');
        });
    },
  });
};
