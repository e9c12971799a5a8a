import { type Cover, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { ATHLETES } from '../kits/cups/view/cast';
import { drawTrail } from '../kits/sports/view/trail';
import { drawBatter, drawCricketBall } from './view/cricketers';
import { drawGround, drawStumps, lensFor } from './view/ground';

export const cover: Cover = (pen, size) => {
  const small = { width: size.width / 1.5, height: size.height / 1.1 };
  placed(pen, { scale: 1.5 }, () => drawGround(pen, wholeOf(small), lensFor(small), 11));
  drawPoster(pen, size, {
    title: [
      ['TWO OVER', '#ffffff'],
      ['SMASH', '#ffd23f'],
    ],
    edge: '#33124a',
    halo: '#fff3b8',
    subject() {
      placed(pen, { x: -205, y: 195, scale: 170 }, () => drawStumps(pen, 0));
      placed(pen, { x: -65, y: 205, scale: 3.5 }, () => drawBatter(pen, ATHLETES.jo, 0.7, 'glad'));
      drawTrail(pen, [xy(210, -100), xy(180, -20), xy(150, 40)], 36, true);
      drawCricketBall(pen, xy(210, -100), 40);
    },
  });
};
