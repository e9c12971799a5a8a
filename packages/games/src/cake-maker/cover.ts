import { autoplay } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect, xy } from '@playloft/engine/stage';
import { openWork } from '../kits/playroom/album';
import { drawWallpaper } from '../kits/playroom/view/nursery';
import { drawFigure } from '../kits/storybook/view/ink';
import { bot } from './bot';
import { rules } from './rules';
import { drawCake } from './view/cake';
import { TREATS } from './view/treats';

export const cover: Cover = (pen, size) => {
  const cake = openWork(autoplay(rules, bot, { seed: 1, level: 1, options: {} }).state);
  placed(pen, { scale: 2 }, () =>
    drawWallpaper(pen, rect(0, 0, size.width / 2, 300), ['#ffb0cc', '#f0588c'], (index) =>
      TREATS.sprinkles(pen, index),
    ),
  );
  drawPoster(pen, size, {
    title: [
      ['WISH CAKE', '#ffffff'],
      ['KITCHEN', '#ffe27a'],
    ],
    edge: '#7a1c4a',
    halo: '#fff6e0',
    subject() {
      drawFigure(pen, 'mouse', { x: -195, y: 50, scale: 2.9, angle: -0.1 });
      drawFigure(pen, 'koala', { x: 195, y: 50, scale: xy(-2.9, 2.9), angle: 0.1 });
      placed(pen, { x: -230, y: -255, scale: 4.6 }, () => drawCake(pen, cake));
    },
  });
};
