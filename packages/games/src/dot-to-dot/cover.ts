import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { drawFigure } from '../kits/storybook/view/ink';
import { dotOf, POSE } from './outline';
import { dotCountOf } from './pictures';
import { drawDot, drawNight, drawTrail, reachOf } from './view/sky';

export const cover: Cover = (pen, size) => {
  placed(pen, { y: size.height - size.width, scale: size.width / 100 }, () => drawNight(pen));
  drawPoster(pen, size, {
    title: [
      ['STARRY', '#ffe04f'],
      ['DOT-TO-DOT', '#ffffff'],
    ],
    edge: '#171452',
    halo: '#8a7aff',
    subject() {
      placed(pen, { x: -235, y: -225, scale: 4.7 }, () => {
        drawFigure(pen, 'whale', { ...POSE, opacity: 0.9 });
        drawTrail(pen, 6, reachOf({ picture: 6, joined: 8, counting: 'ones' }));
        for (const dot of range(dotCountOf(6)))
          placed(pen, dotOf(6, dot), () => drawDot(pen, String(dot + 1), false));
      });
    },
  });
};
