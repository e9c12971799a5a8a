/** Each of these is drawn round the middle of a tile of 64. */
import { range, TAU } from '@playloft/engine/rules';
import {
  box,
  disc,
  divide,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shape,
  star,
} from '@playloft/engine/stage';
import { drawLayers, ellipse, slab } from '../../kits/arcade/view/layers';
import { lit, outlined } from '../../kits/arcade/view/toon';

/** What lies flat, and so under the shadows. */
export const LOW_FITTINGS: Record<string, (pen: Pen) => void> = {
  c(pen) {
    divide(rectAround(ORIGIN, 58), 3, 3, 1.5).forEach((stone, index) =>
      box(pen, inset(stone, index % 2), 7, outlined(index % 2 ? '#c9bca8' : '#ddd2c0', 1.2)),
    );
  },
  e(pen) {
    disc(pen, ORIGIN, 25, lit(pen, '#5fcf7a', 36, 2));
    shape(pen, 'M15 0A15 15 0 1 0 0 15M-5 9L2 15L-5 21', { stroke: '#12502a', width: 3.4 });
  },
  j: (pen) =>
    drawLayers(pen, [
      [ellipse(0, 17, 21, 8), '#8a94b4'],
      ['M-12 16L12 9L-12 3L12-3L-10-9', '#4a5274', 4],
      [ellipse(0, -13, 24, 10), '#ff5d6e'],
      ['M-15-15Q-8-20 2-19', '#ffc4cc', 2.6],
    ]),
  s(pen) {
    for (const tier of range(3))
      box(pen, rectAround(ORIGIN, 58 - 14 * tier), 4, lit(pen, '#f0b8a0', 50, 1.4));
  },
};

/** What shows as well in shade as in light. */
export const BRIGHT_FITTINGS: Record<string, (pen: Pen) => void> = {
  t(pen) {
    box(pen, rectAround(ORIGIN, 60), 8, '#ffb066');
    shape(pen, 'M29-24V22Q29 29 22 29H-24z', '#7a55c9');
    placed(pen, { x: -12, y: -12 }, () =>
      star(pen, ORIGIN, 11, '#fff3a8', { points: 8, waist: 0.6 }),
    );
    shape(pen, 'M15 3A10 10 0 1 0 23 16A8 8 0 0 1 15 3', '#efe8ff');
    box(pen, rectAround(ORIGIN, 60), 8, { stroke: '#ffffff', width: 2 });
  },
  k(pen) {
    glow(pen, ORIGIN, 46, '#fff27a', 1);
    drawLayers(pen, [
      [slab(-3, 6, 6, 16) + slab(-12, 21, 24, 6), '#4a4470'],
      ['M-15-15H15L10 8H-10z', '#fff6b8'],
      ['M-19-15L0-28L19-15z', '#4a4470'],
      ['M0-11Q9 4 0 5T0-11', '#ff8a1f'],
    ]);
  },
  u(pen) {
    for (const gore of range(8))
      placed(pen, { angle: (gore * TAU) / 8 }, () =>
        shape(pen, 'M0 0L29-12Q24 0 29 12z', outlined(gore % 2 ? '#fffaf0' : '#2f9fd0', 1.2)),
      );
    disc(pen, ORIGIN, 4, outlined('#ffd23f', 1.2));
  },
};
