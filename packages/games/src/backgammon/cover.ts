import { range } from '@playloft/engine/rules';
import { box, type Cover, drawPoster, inset, placed, rect, wholeOf } from '@playloft/engine/stage';
import { drawDie } from '../kits/dice/view/die';
import { drawCarpet, drawMan, drawPoint } from './view/art';

const STACKS = [3, 0, 2, 0, 1, 2];
const HALF = rect(-126, -80, 252, 190);

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.8 }, () => drawCarpet(pen, wholeOf(size)));
  drawPoster(pen, size, {
    title: [
      ['BACK', '#fff4dc'],
      ['GAMMON', '#ffc94d'],
    ],
    edge: '#2a0a14',
    halo: '#ff8a5c',
    subject() {
      placed(pen, { angle: -0.1, scale: 2 }, () => {
        box(pen, inset(HALF, -9), 8, '#5a2f1c');
        box(pen, HALF, 2, '#e3b877');
        STACKS.forEach((count, point) => {
          drawPoint(
            pen,
            rect(HALF.x + 42 * point, HALF.y - 20, 42, HALF.height + 20),
            true,
            point % 2 === 0,
          );
          for (const level of range(count))
            placed(pen, { x: HALF.x + 21 + 42 * point, y: 82 - 40 * level }, () =>
              drawMan(pen, Number(point > 3)),
            );
        });
      });
      drawDie(pen, { x: -30, y: -60, value: 6, size: 135, landed: 0.7, twist: 1 });
      drawDie(pen, {
        x: 140,
        y: -40,
        value: 6,
        size: 125,
        landed: 0.8,
        twist: 4,
        color: '#3a2440',
        ink: '#fff4dc',
      });
    },
  });
};
