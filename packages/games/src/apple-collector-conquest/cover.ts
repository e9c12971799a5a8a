/** The hedgehog under a shower of fruit. */
import { type Cover, drawPoster, placed, rect, shadow } from '@playloft/engine/stage';
import { drawDrop, drawHedgehog } from './view/figures';
import { drawOrchard } from './view/orchard';

const SHOWER = [
  ['apple', -200, -90, 3.6, -0.4],
  ['pear', 205, -100, 2.8, 0.5],
  ['golden', 200, 55, 3, 0.2],
  ['plum', -205, 70, 2.4, -0.7],
] as const;

export const cover: Cover = (pen, size) => {
  placed(
    pen,
    { x: size.width * (size.width > size.height ? 0.24 : 0.5), y: 560, scale: 1.45 },
    () => drawOrchard(pen, rect(-220, -390, 900, 420), 'spring'),
  );
  drawPoster(pen, size, {
    title: [
      ['APPLE', '#ff5a4a'],
      ['COLLECTOR', '#fff3b0'],
    ],
    edge: '#1c4424',
    halo: '#f0ffc4',
    subject() {
      shadow(pen, { x: 0, y: 180 }, 130, 20);
      placed(pen, { y: 178, scale: 3.9, angle: 0.05 }, () =>
        drawHedgehog(pen, {
          stride: 1,
          gaze: { x: -0.6, y: -0.7 },
          dazed: false,
          basket: ['apple', 'pear', 'orange', 'apple', 'apple'],
        }),
      );
      for (const [kind, x, y, scale, angle] of SHOWER)
        placed(pen, { x, y, scale, angle }, () => drawDrop(pen, kind));
    },
  });
};
