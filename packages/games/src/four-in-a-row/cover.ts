import {
  box,
  type Cover,
  disc,
  drawPoster,
  gridIn,
  placed,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawDisc, drawFrame, drawMeadow } from './view/art';

export const cover: Cover = (pen, size) => {
  drawMeadow(pen, wholeOf(size), 560);
  drawPoster(pen, size, {
    title: [
      ['FOUR', '#ffc926'],
      ['IN A ROW', '#ffffff'],
    ],
    edge: '#101f7a',
    halo: '#ffffff',
    subject() {
      const grid = gridIn(rectAround(xy(0, 25), 425, 340), 5, 4);
      const holes = ['...r.', '..ry.', '.ryy.', 'ryyry'].join('');
      placed(pen, { angle: -0.06 }, () => {
        box(pen, grid.area, 10, '#12226e');
        holes.split('').forEach((mark, hole) => {
          if (mark !== '.')
            placed(pen, { ...grid.centre(hole), scale: 1.8 }, () =>
              drawDisc(pen, mark === 'r' ? 1 : -1),
            );
        });
        drawFrame(pen, grid, holes.length);
        for (const hole of [3, 7, 11, 15])
          disc(pen, grid.centre(hole), 37, { stroke: '#ffffff', width: 7 });
      });
      placed(pen, { x: 235, y: -130, angle: 0.4, scale: 2.4 }, () => drawDisc(pen, -1));
    },
  });
};
