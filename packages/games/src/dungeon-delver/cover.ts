import { range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  type Cover,
  drawPoster,
  fade,
  placed,
  radial,
  wholeOf,
} from '@playloft/engine/stage';
import { drawFigure } from './view/figures';
import { DARKNESS, drawFlagstone, drawWall, stratumOf } from './view/stones';

const CAST = [
  ['dragon', 125, -45, 5.4],
  ['slime', 205, 135, 3],
  ['knight', -115, 65, 7],
  ['gold', 60, 150, 3.2],
] as const;

export const cover: Cover = (pen, size) => {
  const stratum = stratumOf(4);
  for (const row of range(6)) {
    for (const column of range(Math.ceil(size.width / 100))) {
      placed(pen, { x: column * 100 + 50, y: row * 100 + 50, scale: 2.5 }, () =>
        row > 3
          ? drawFlagstone(pen, stratum, (column + row) % 6)
          : drawWall(pen, stratum, row === 3),
      );
    }
  }
  box(
    pen,
    wholeOf(size),
    0,
    radial(pen, centreOf(wholeOf(size)), size.width * 0.7, [
      fade(DARKNESS, 0),
      fade(DARKNESS, 0.7),
    ]),
  );
  drawPoster(pen, size, {
    title: [
      ['DUNGEON', '#ffffff'],
      ['DELVER', '#ffb02e'],
    ],
    edge: DARKNESS,
    halo: '#ff9a3d',
    subject() {
      for (const [name, x, y, scale] of CAST)
        placed(pen, { x, y, scale }, () => drawFigure(pen, name));
    },
  });
};
