import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, ORIGIN, placed, rays, wholeOf } from '@playloft/engine/stage';
import { drawBunny } from './view/bunny';
import { drawStacks, drawWall, STACK_WIDTH } from './view/club';
import { drawKey, drawSpike, drawStar, TILE } from './view/props';

const VENUE = { wall: '#c21fa8', neon: '#3ff0ff' };

export const cover: Cover = (pen, size) => {
  drawWall(pen, wholeOf(size), VENUE);
  for (const stack of range(3))
    placed(pen, { x: stack * STACK_WIDTH * 1.4 - 30, y: 600, scale: 1.6 }, () =>
      drawStacks(pen, VENUE),
    );
  drawPoster(pen, size, {
    title: [
      ['BUNNY', '#ffffff'],
      ['BOP', '#3ff0ff'],
    ],
    edge: '#33094f',
    halo: '#ffb0f0',
    subject() {
      rays(pen, ORIGIN, 480, '#ffe14d60');
      placed(pen, { y: 165, angle: -0.07, scale: 2.2 }, () => {
        for (const key of range(20))
          placed(pen, { x: (key - 15) * TILE }, () =>
            drawKey(pen, 70, key === 12 ? VENUE.neon : '#f2eeff', key % 7 !== 0 && key % 7 !== 3),
          );
        for (const x of [62, 96]) placed(pen, { x }, () => drawSpike(pen));
      });
      for (const [x, y, scale] of [
        [-235, 90, 2],
        [-200, -50, 2.8],
        [205, -70, 2.3],
      ] as const)
        placed(pen, { x, y, scale }, () => drawStar(pen));
      placed(pen, { x: -25, y: 125, scale: 4.6, angle: 0.1 }, () =>
        drawBunny(pen, 'bop', { stride: 0.2, sweep: 0.85 }),
      );
    },
  });
};
