import { box, type Cover, downward, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import type { Garment } from './rules';
import { drawDoll } from './view/doll';

/** Each is a skin, a build, and then an item and a dye for each rail. */
const DOLLS = [
  {
    x: -185,
    scale: 3.5,
    skin: 1,
    build: 1,
    worn: [
      [4, 2],
      [2, 6],
      [8, 10],
      [4, 8],
      [8, 9],
      [5, 8],
      [0, 0],
      [0, 0],
    ],
  },
  {
    x: 175,
    scale: 3.5,
    skin: 4,
    build: 0,
    worn: [
      [5, 6],
      [10, 8],
      [7, 6],
      [6, 7],
      [6, 7],
      [0, 0],
      [5, 25],
      [0, 0],
    ],
  },
  {
    x: 0,
    scale: 4.3,
    skin: 2,
    build: 0,
    worn: [
      [3, 3],
      [9, 9],
      [0, 0],
      [1, 11],
      [4, 5],
      [12, 11],
      [2, 2],
      [1, 1],
    ],
  },
];

export const cover: Cover = (pen, size) => {
  const wall = wholeOf(size);
  box(pen, wall, 0, downward(pen, wall, ['#c878f5', '#6a34b8']));
  drawPoster(pen, size, {
    title: [
      ['DRESSING-UP', '#ffffff'],
      ['BOX', '#ffcf3f'],
    ],
    edge: '#3a1470',
    halo: '#ffd8f8',
    subject() {
      for (const { x, scale, skin, build, worn } of DOLLS) {
        const garments = worn.map(([item = 0, dye = 0]): Garment => ({
          item,
          dye,
          pattern: 'plain',
        }));
        placed(pen, { x, y: 5, scale, angle: x / 2400 }, () =>
          drawDoll(pen, { skin, build, scene: 0, worn: garments }),
        );
      }
    },
  });
};
