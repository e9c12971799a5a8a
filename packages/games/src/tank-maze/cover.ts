import { at } from '@playloft/engine/rules';
import {
  centreOf,
  type Cover,
  createCamera,
  drawPoster,
  line,
  placed,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLawn, drawTile } from './view/garden';
import { drawBug, drawNutTank, SEAT_COLORS } from './view/tanks';

export const cover: Cover = (pen, size) => {
  drawLawn(
    pen,
    wholeOf(size),
    createCamera({ focus: xy(520, 320), at: centreOf(wholeOf(size)), zoom: 1.5 }),
    1,
  );
  drawPoster(pen, size, {
    title: [
      ['ACORN', '#ffc06a'],
      ['TANKS', '#ffffff'],
    ],
    edge: '#1f3d14',
    halo: '#f6ffb8',
    subject() {
      for (const spot of [xy(60, -130), xy(180, -130), xy(130, 190)])
        placed(pen, { ...spot, scale: 1.5 }, () => drawTile(pen, 'hedge', 1));
      line(pen, [xy(0, 0), xy(100, -65), xy(170, -5)], '#ffffff', 10, [2, 22]);
      placed(pen, { x: 215, y: 50, angle: 2.7, scale: 1.7 }, () => drawBug(pen, 'beetle', 4));
      placed(pen, { x: -115, y: 75, angle: -0.58, scale: 3.1 }, () =>
        drawNutTank(pen, 'acorn', at(SEAT_COLORS, 0), 0),
      );
      star(pen, xy(100, -65), 34, '#fff27a', { points: 8, waist: 0.4 });
    },
  });
};
