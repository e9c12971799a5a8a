import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  rays,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawJelly } from './view/band';

const POSES = [
  [2, -215, 110, 4],
  [1, 215, 110, 4],
  [3, -130, 190, 3.8],
  [4, 135, 190, 3.8],
  [0, 0, 150, 5.4],
] as const;

export const cover: Cover = (pen, size) => {
  const wall = wholeOf(size);
  box(pen, wall, 0, downward(pen, wall, ['#3a1c80', '#c83a9a']));
  drawPoster(pen, size, {
    title: [
      ['JELLY', '#7af0ff'],
      ['BAND', '#ffe04f'],
    ],
    edge: '#2a0e58',
    halo: '#ffb0e8',
    subject() {
      rays(pen, xy(0, 60), 420, '#ffffff50', 14);
      for (const [player, x, y, scale] of POSES)
        placed(pen, { x, y, scale }, () => drawJelly(pen, player, player % 3 === 0 ? 0.9 : 0.3, 3));
    },
  });
};
