import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  drawPoster,
  lighten,
  placed,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawAnimal, HERDS } from './view/animals';
import { drawFence, drawPasture, drawPost } from './view/farm';

const PITCH = 175;
const HERD = [1, 0, 2, 3, 1, 0];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawPasture(pen, wholeOf(size), []));
  const post = (column: number, row: number): Vec =>
    xy((column - 1.5) * PITCH, (row - 0.9) * PITCH);
  drawPoster(pen, size, {
    title: [
      ['DOTS AND', '#ffffff'],
      ['BOXES', '#ffd23f'],
    ],
    edge: '#17401c',
    halo: '#eaffb0',
    subject: () =>
      placed(pen, { angle: -0.07, scale: 0.96 }, () => {
        const middles = HERD.map((_, index) =>
          post((index % 3) + 0.5, Math.floor(index / 3) + 0.5),
        );
        HERD.forEach((side, index) =>
          box(pen, rectAround(at(middles, index), PITCH), 0, lighten(at(HERDS, side), 0.3)),
        );
        for (const row of range(3)) drawFence(pen, post(0, row), post(3, row), 2.2);
        for (const column of range(4)) drawFence(pen, post(column, 0), post(column, 2), 2.2);
        for (const index of range(12)) drawPost(pen, post(index % 4, Math.floor(index / 4)), 2.3);
        HERD.forEach((side, index) =>
          placed(pen, { ...at(middles, index), scale: index === 1 ? 4.6 : 3.3 }, () =>
            drawAnimal(pen, side),
          ),
        );
      }),
  });
};
