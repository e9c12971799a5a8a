import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { drawCurio } from '../kits/curios/view/art';
import { BAY, drawBay, drawDoor, drawHolder, drawPorter } from './view/rooms';

export const cover: Cover = (pen, size) => {
  for (const bay of range(5))
    placed(pen, { x: 1.5 * BAY * bay, y: 30, scale: 1.5 }, () =>
      drawBay(pen, 3, bay + 1, { above: false, below: false }),
    );
  drawPoster(pen, size, {
    title: [
      ['HOTEL', '#ffffff'],
      ['PADLOCK', '#ffd23f'],
    ],
    edge: '#4a0f28',
    halo: '#ffe9b0',
    subject() {
      placed(pen, { x: -60, y: -215, scale: 1.25 }, () =>
        drawDoor(pen, 3, { held: 2, needed: 3 }, 0.2),
      );
      placed(pen, { x: -165, y: 45, scale: 3.7 }, () => drawPorter(pen, 'fox', 'happy'));
      placed(pen, { x: 175, y: 205, scale: 1.5 }, () =>
        drawHolder(pen, 4, { lock: 'key', answer: [], curios: [], prize: 'gem', isOpen: false }),
      );
      placed(pen, { x: -25, y: 100, scale: 3.4, angle: -0.4 }, () => drawCurio(pen, 'key', 2));
    },
  });
};
