import {
  box,
  type Cover,
  drawPoster,
  ORIGIN,
  placed,
  rect,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawCat, drawQueen } from './view/cats';
import { drawGardens, drawPalace } from './view/palace';

const GARDENS = [0, 0, 1, 1, 0, 2, 2, 1, 4, 4, 2, 3, 4, 3, 3, 3];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawPalace(pen, rect(0, 0, size.width / 2, 300), 235));
  box(pen, wholeOf(size), 0, '#a030d860');
  drawPoster(pen, size, {
    title: [
      ['ROYAL', '#ffd23f'],
      ['CATS', '#ffffff'],
    ],
    edge: '#3a1460',
    halo: '#ffe6ff',
    subject() {
      placed(pen, { x: 135, y: 45, angle: 0.14, scale: 1.4 }, () => {
        drawGardens(pen, rectAround(ORIGIN, 184), { size: 4, gardens: GARDENS });
        for (const spot of [xy(23, -69), xy(69, 23)])
          placed(pen, { ...spot, scale: 0.9 }, () => drawCat(pen, 'snow', false));
      });
      placed(pen, { x: -125, y: 180, scale: 3.6 }, () => drawQueen(pen, 'ginger', false, 0));
    },
  });
};
