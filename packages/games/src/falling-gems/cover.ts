import { type Cover, drawPoster, ORIGIN, placed, rays, wholeOf } from '@playloft/engine/stage';
import { SHELL } from './heap';
import { drawDragon, OWN_LOOKS } from './view/dragons';
import { drawGem } from './view/gems';
import { drawLair } from './view/lair';

/** Each is a gem, a place, a scale and a tilt. */
const SHOWER = [
  [1, -215, 120, 3.4, -0.3],
  [3, 220, 115, 3.2, 0.3],
  [4, -235, -25, 2.2, 0.2],
  [2, 240, -35, 2.1, 0.5],
  [SHELL + 5, -165, -125, 1.8, 0.4],
  [5, 175, -130, 1.6, 0.2],
] as const;

export const cover: Cover = (pen, size) => {
  drawLair(pen, wholeOf(size), '#6a2fd0');
  drawPoster(pen, size, {
    title: [
      ['GEODE', '#7ff5e0'],
      ['DRAGONS', '#ffffff'],
    ],
    edge: '#25104f',
    halo: '#ffb8f0',
    subject() {
      rays(pen, ORIGIN, 480, '#ffd9ff70');
      placed(pen, { y: 15, scale: 3 }, () => drawDragon(pen, OWN_LOOKS.pip, 'roaring'));
      for (const [gem, x, y, scale, angle] of SHOWER)
        placed(pen, { x, y, scale, angle }, () => drawGem(pen, gem));
    },
  });
};
