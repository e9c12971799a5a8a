import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawCook, drawDiner, drawDish, drawPancake } from './view/diner';

const STACKS = [
  [20, 130, [2, 2, 3, 3, 1, 1, 1]],
  [195, 110, [0, 0, 5, 5, 1]],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawDiner(
      pen,
      rect(0, 0, size.width / 2, 300),
      rect(-40, -40, size.width / 2 + 80, 380),
      'teal',
    ),
  );
  drawPoster(pen, size, {
    title: [
      ['PANCAKE', '#ffd23f'],
      ['FLIP', '#ffffff'],
    ],
    edge: '#0f4048',
    halo: '#e6fff8',
    subject() {
      placed(pen, { x: -190, y: 150, scale: 3.3 }, () => drawCook(pen, 0.5));
      for (const [x, y, stack] of STACKS)
        placed(pen, { x, y, scale: 2.8 }, () => {
          drawDish(pen);
          stack.forEach((flavour, layer) =>
            placed(pen, { y: -5 * layer }, () => drawPancake(pen, flavour)),
          );
        });
      placed(pen, { x: 135, y: -90, scale: 2.6, angle: 0.6 }, () => drawPancake(pen, 1));
    },
  });
};
