/** The dragon, with a shot bursting into a cluster. */
import { type Cover, drawPoster, placed, rays, star, wholeOf } from '@playloft/engine/stage';
import { drawBubble, drawDragon, drawSky } from './view/art';

const CLUSTER = [
  [110, -110, 1],
  [205, -110, 1],
  [62, -28, 3],
  [252, -28, 4],
  [205, 54, 2],
  [110, 54, 2],
  [157, 136, 3],
] as const;

export const cover: Cover = (pen, size) => {
  drawSky(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['BUBBLE', '#7fe3ff'],
      ['BURST BASH', '#ffd23f'],
    ],
    edge: '#35106b',
    halo: '#fff1c9',
    subject() {
      pen.scale(0.88, 0.88);
      pen.translate(-6, 0);
      rays(pen, { x: 150, y: -20 }, 420, '#ffffff70');
      for (const [x, y, color] of CLUSTER)
        placed(pen, { x, y, scale: 2.35 }, () => drawBubble(pen, { kind: 'plain', color }));
      star(pen, { x: 157, y: -28 }, 96, '#fff8d0', { points: 10, waist: 0.6 });
      placed(pen, { x: 157, y: -28, scale: 2.9 }, () =>
        drawBubble(pen, { kind: 'plain', color: 0 }),
      );
      placed(pen, { x: -110, y: 25, scale: 3.8, angle: -0.08 }, () =>
        drawDragon(pen, { x: 1, y: -0.2 }),
      );
    },
  });
};
