import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawCafe, drawMonster } from './view/cafe';
import { drawPie, PIE, traceSlice } from './view/pies';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawCafe(pen, rect(0, -34, size.width / 2, 334), 205));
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
        placed(pen, { x: slice === 3 ? 150 : 165, y: slice === 3 ? 55 : 75, scale: 1.1 }, () => {
          traceSlice(pen, slice, 4, PIE + 2);
          pen.clip();
          drawPie(pen, 'pizza');
        });
    },
  });
};
