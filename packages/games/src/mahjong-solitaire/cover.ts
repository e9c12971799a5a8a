import { type Cover, drawPoster, placed, star, wholeOf, xy } from '@playloft/engine/stage';
import { drawLacquer, drawTile } from './view/faces';

const BASE = [4, 14, 22, 34, 28, 39, 8, 11];

export const cover: Cover = (pen, size) => {
  drawLacquer(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [['MAHJONG', '#ffd23f']],
    edge: '#30061a',
    halo: '#ff9a4d',
    subject() {
      placed(pen, { x: -6, y: 15, scale: 2.9, angle: -0.06 }, () => {
        BASE.forEach((face, index) =>
          placed(pen, xy(((index % 4) - 1.5) * 44, (Math.floor(index / 4) - 0.5) * 56), () =>
            drawTile(pen, face),
          ),
        );
      });
      for (const side of [-1, 1])
        placed(pen, { x: side * 76 - 8, y: -45, angle: side * 0.14, scale: 3.5 }, () =>
          drawTile(pen, 31),
        );
      star(pen, xy(-6, -150), 48, '#fff6c4', { points: 4, waist: 0.25 });
    },
  });
};
