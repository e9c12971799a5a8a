import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { STREET, WIDTH } from './state';
import { drawElephant } from './view/elephant';
import { drawHouse } from './view/house';
import { drawDrop, drawImp } from './view/imps';

const IMPS = [
  ['imp', 2, 95, -115],
  ['chief', 0, 210, -60],
  ['imp', 1, 200, 70],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { y: -20, scale: 3.5 }, () => drawHouse(pen, rect(0, 0, WIDTH, STREET), '#3f6fe0'));
  drawPoster(pen, size, {
    title: [
      ['TRUNK', '#ffffff'],
      ['CALL', '#ffc21f'],
    ],
    edge: '#141a52',
    halo: '#9be4ff',
    subject() {
      for (const [breed, shade, x, y] of IMPS)
        placed(pen, { x, y, scale: 2.5, angle: y / 500 }, () => drawImp(pen, breed, shade));
      placed(pen, { x: -45, y: -85, scale: 4.2 }, () => drawElephant(pen, 'nelly', 1.1, 1));
      for (const drop of range(4))
        placed(
          pen,
          { x: 38 * drop, y: -96 + 6 * drop ** 2 + 8 * drop, scale: 2.4, angle: 0.3 * drop },
          () => drawDrop(pen),
        );
    },
  });
};
