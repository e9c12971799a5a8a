import {
  type Cover,
  drawPoster,
  fade,
  ORIGIN,
  placed,
  rays,
  rectAround,
  scatter,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { drawCave, drawGem, PALETTE } from './view/art';

const AROUND = [
  [0, -190, -60, 3.4],
  [2, 195, -70, 3.3],
  [3, -165, 115, 3],
  [4, 175, 110, 3.1],
] as const;

export const cover: Cover = (pen, size) => {
  drawCave(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['GEM', '#6ff3ff'],
      ['CASCADE', PALETTE.gold],
    ],
    edge: '#1c0747',
    halo: '#ff7df0',
    subject() {
      rays(pen, ORIGIN, 440, fade('#ffffff', 0.55));
      for (const [color, x, y, scale] of AROUND)
        placed(pen, { x, y, scale, angle: x / 700 }, () => drawGem(pen, { color, power: null }));
      placed(pen, { y: 10, scale: 7.2, angle: -0.12 }, () =>
        drawGem(pen, { color: 1, power: null }),
      );
      for (const [index, spot] of scatter(rectAround(ORIGIN, 540, 360), 9).entries())
        star(pen, spot, 12 + 7 * (index % 3), '#ffffff', { points: 4, waist: 0.22 });
    },
  });
};
