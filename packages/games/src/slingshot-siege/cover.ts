import { shapes } from '@playloft/engine/physics';
import { type Cover, drawPoster, placed, shape, wholeOf } from '@playloft/engine/stage';
import { drawBug } from './view/bug-art';
import { drawBlock, drawSlug } from './view/fort-art';
import { drawGarden } from './view/garden';

/** Each is a material, a place and a tilt. */
const BEAMS = [
  ['stone', 130, 150, 1.57],
  ['wood', 245, 140, 1.8],
  ['wood', 195, 55, 0.3],
  ['ice', 95, -75, -0.7],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawGarden(pen, wholeOf(size), 385, 1));
  drawPoster(pen, size, {
    title: [
      ['BUG', '#ffe14d'],
      ['BRIGADE', '#ffffff'],
    ],
    edge: '#1f4a1c',
    halo: '#fffbd0',
    subject() {
      for (const [material, x, y, angle] of BEAMS) {
        placed(pen, { x, y, angle, scale: 2.2 }, () =>
          drawBlock(pen, shapes.box(70, 15).corners, material, 0.6),
        );
      }
      placed(pen, { x: 200, y: -35, angle: 0.35, scale: 3.2 }, () => drawSlug(pen, 'king', true));
      shape(pen, 'M-290 70L-190 40M-280 120L-180 85M-250 160L-160 128', {
        stroke: '#ffffffd0',
        width: 11,
      });
      placed(pen, { x: -75, y: 40, angle: -0.2, scale: 5.2 }, () => drawBug(pen, 'beetle', true));
      placed(pen, { x: -215, y: -85, angle: -0.2, scale: 2.2 }, () =>
        drawBug(pen, 'ladybirds', true),
      );
    },
  });
};
