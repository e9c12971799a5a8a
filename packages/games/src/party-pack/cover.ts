import { type Cover, drawPoster, ORIGIN, placed, rays, wholeOf } from '@playloft/engine/stage';
import { drawDumpling } from './view/dumplings';
import { drawMarket } from './view/market';
import { drawLantern, drawSteamer } from './view/props';

export const cover: Cover = (pen, size) => {
  drawMarket(pen, wholeOf(size), -30, 640, ['#b3123a', '#ff7a3a']);
  drawPoster(pen, size, {
    title: [
      ['HOTPOT', '#ffffff'],
      ['PARTY', '#ffd52e'],
    ],
    edge: '#5a0f24',
    halo: '#ffe9a0',
    subject() {
      rays(pen, ORIGIN, 520, '#ffd52e80');
      for (const x of [-245, 245])
        placed(pen, { x, y: -170, scale: 1.7 }, () => drawLantern(pen, '#ffb03b'));
      placed(pen, { x: -170, y: -50, scale: 2.5, angle: -0.5 }, () =>
        drawDumpling(pen, 'momo', 'trying'),
      );
      placed(pen, { x: 180, y: -40, scale: 2.5, angle: 0.45 }, () =>
        drawDumpling(pen, 'tama', 'calm'),
      );
      placed(pen, { x: 205, y: 125, scale: 2.3, angle: 0.9 }, () =>
        drawDumpling(pen, 'gyo', 'hurt'),
      );
      placed(pen, { x: -30, y: 185, scale: 6.4, angle: -0.06 }, () => drawSteamer(pen));
      placed(pen, { x: -15, y: 0, scale: 4.5, angle: -0.08 }, () =>
        drawDumpling(pen, 'bao', 'glad'),
      );
    },
  });
};
