import {
  type Cover,
  drawPoster,
  gridIn,
  ORIGIN,
  placed,
  rectAround,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawGarden, drawGoban, drawLeaf, drawStone } from './view/garden';

const BLACK = [6, 7, 11, 17, 3];
const WHITE = [12, 16, 21, 19, 9];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawGarden(pen, wholeOf(size), [xy(24, 40), xy(size.width / 2 - 20, 30)]),
  );
  const grid = gridIn(rectAround(ORIGIN, 460), 5);
  drawPoster(pen, size, {
    title: [['GO', '#ff5a36']],
    edge: '#2b1410',
    halo: '#fff3cf',
    subject() {
      placed(pen, { y: 25, angle: -0.12 }, () => {
        drawGoban(pen, grid);
        [BLACK, WHITE].forEach((points, side) => {
          for (const point of points)
            placed(pen, { ...grid.centre(point), scale: 2.3 }, () => drawStone(pen, side));
        });
        shadow(pen, grid.centre(13), 44, 40);
      });
      placed(pen, { x: 105, y: -10, scale: 3 }, () => drawStone(pen, 0));
      placed(pen, { x: -225, y: -150, angle: -0.5, scale: 4.5 }, () => drawLeaf(pen, 0));
    },
  });
};
