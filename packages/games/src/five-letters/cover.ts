import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { drawTile, drawWall } from './view/art';
import { marksOf } from './words';

export const cover: Cover = (pen, size) => {
  drawWall(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['FIVE', '#5cf0a6'],
      ['LETTERS', '#ffffff'],
    ],
    edge: '#052028',
    halo: '#3ddc97',
    subject() {
      ['crown', 'worms', 'words'].forEach((guess, row) => {
        marksOf(guess, 'words').forEach((mark, place) => {
          const lift = row === 2 ? 12 * Math.sin(place * 1.3) : 0;
          placed(
            pen,
            { x: (place - 2) * 104, y: (row - 1) * 112 + lift, angle: lift / 130, scale: 1.74 },
            () => drawTile(pen, at(guess, place), mark),
          );
        });
      });
    },
  });
};
