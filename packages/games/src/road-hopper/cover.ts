import { at } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLane } from './view/ground';
import { drawHoglet, drawMother } from './view/hedgehog';
import { ROW } from './view/layout';
import { drawMover, PAINTS } from './view/movers';

const LANES = ['grass', 'grass', 'road', 'road', 'grass'] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { x: size.width / 2, y: 40, scale: 2.9 }, () =>
    LANES.forEach((surface, row) =>
      placed(pen, { y: row * ROW }, () => drawLane(pen, surface, 0, row % 2 === 0, row === 2)),
    ),
  );
  box(
    pen,
    wholeOf(size),
    0,
    downward(pen, wholeOf(size), ['#ffa21fee', [0.42, '#ffc93f90'], '#ffc93f00']),
  );
  drawPoster(pen, size, {
    title: [
      ['HEDGEHOG', '#ffffff'],
      ['PARADE', '#ffe14d'],
    ],
    edge: '#5a2410',
    halo: '#fff3cf',
    subject() {
      placed(pen, { x: -170, y: -75, scale: 3 }, () => drawMover(pen, 'car', 1.5, at(PAINTS, 1)));
      shadow(pen, xy(110, 165), 130, 24, 0.4);
      placed(pen, { x: 115, y: 140, scale: 5.8, angle: -0.12 }, () => drawMother(pen, 'thistle'));
      for (const [x, y] of [
        [-110, 165],
        [-225, 135],
      ] as const)
        placed(pen, { x, y, scale: 3.7, angle: -0.15 }, () => drawHoglet(pen, 'thistle'));
    },
  });
};
