import { type Cover, drawPoster, placed, rect, xy } from '@playloft/engine/stage';
import { drawDiner } from './view/diner';
import { sagging } from './view/handles';
import { drawNight } from './view/market';
import { drawDumpling, drawRope, drawStar } from './view/props';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawNight(pen, rect(0, 0, size.width / 1.5, 400), 1));
  drawPoster(pen, size, {
    title: [
      ['DUMPLING', '#fff0d2'],
      ['DROP', '#ffd23f'],
    ],
    edge: '#4a1040',
    halo: '#ffb9a0',
    subject() {
      placed(pen, { x: 85, y: 50, scale: 3.4, angle: 0.08 }, () =>
        drawDiner(pen, 'mochi', 'eager', xy(-0.9, -0.4)),
      );
      placed(pen, { x: -165, y: -40, scale: 3.3, angle: -0.45 }, () => {
        drawRope(pen, sagging(xy(0, -20), xy(-22, -44), 36));
        drawDumpling(pen);
      });
      for (const spot of [xy(-225, 110), xy(-125, 150), xy(230, -125)])
        placed(pen, { ...spot, scale: 2.2, angle: spot.x }, () => drawStar(pen));
    },
  });
};
