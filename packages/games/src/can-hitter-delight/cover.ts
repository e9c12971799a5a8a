/** A ball bursting through a pyramid of cans. */
import { box, type Cover, drawPoster, placed, rays, star, wholeOf } from '@playloft/engine/stage';
import { drawCan, drawCurtain, drawTimber } from './view/art';
import { drawBall } from './view/balls';

const FLYING = [
  ['tin', 0, -185, 105, -0.5],
  ['tin', 1, 185, 100, 0.6],
  ['fizzy', 0, -150, -55, -0.9],
  ['tin', 2, 165, -65, 0.8],
  ['gold', 0, 10, -95, 0.25],
] as const;

export const cover: Cover = (pen, size) => {
  drawCurtain(pen, wholeOf(size), '#f7a81e');
  box(pen, wholeOf(size), 0, '#ffb81e90');
  drawPoster(pen, size, {
    title: [
      ['CAN HITTER', '#ffffff'],
      ['DELIGHT', '#ff5a4a'],
    ],
    edge: '#4a1430',
    halo: '#fffbe6',
    subject() {
      rays(pen, { x: 0, y: 60 }, 460, '#ffffff90');
      placed(pen, { y: 190, scale: 2.6 }, () => drawTimber(pen, { x: 92, y: 7 }));
      star(
        pen,
        { x: 0, y: 70 },
        135,
        { fill: '#fffbe6', stroke: '#e8392f', width: 6 },
        { points: 11, waist: 0.68 },
      );
      for (const [kind, style, x, y, angle] of FLYING)
        placed(pen, { x, y, angle, scale: 3.2 }, () => drawCan(pen, kind, style));
      placed(pen, { y: 75, scale: 4, angle: 0.5 }, () => drawBall(pen));
    },
  });
};
