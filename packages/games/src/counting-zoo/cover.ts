import {
  box,
  type Cover,
  drawPoster,
  ORIGIN,
  placed,
  rect,
  rectAround,
  text,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../kits/arcade/view/toon';
import { drawWallpaper } from '../kits/playroom/view/nursery';
import { drawFigure } from '../kits/storybook/view/ink';
import { FOODS } from './view/food';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawWallpaper(pen, rect(0, 0, size.width / 2, 300), ['#4fdcc8', '#178aa0'], (index) =>
      text(pen, String(1 + (index % 9)), ORIGIN, { size: 34 }),
    ),
  );
  drawPoster(pen, size, {
    title: [
      ['HUNGRY', '#ffffff'],
      ['ZOO', '#ffd83f'],
    ],
    edge: '#0c4458',
    halo: '#d8fff0',
    subject() {
      drawFigure(pen, 'giraffe', { x: -170, y: -10, scale: 4.6 });
      drawFigure(pen, 'elephant', { x: 150, y: 10, scale: xy(-3.8, 3.8) });
      drawFigure(pen, 'panda', { x: -20, y: 30, scale: 3.8 });
      (['carrot', 'apple', 'melon'] as const).forEach((food, place) =>
        placed(pen, { x: -160 + 160 * place, y: 155, scale: 2.2 }, () => {
          box(pen, rectAround(ORIGIN, 66, 42), 12, outlined('#fffaf0', 1.4));
          text(pen, String(place + 1), xy(-18, 1), { size: 32, weight: 700, color: '#e8503a' });
          placed(pen, { x: 11, scale: 0.8 }, () => FOODS[food](pen));
        }),
      );
    },
  });
};
