import { range } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  drawPoster,
  ORIGIN,
  placed,
  rect,
  rectAround,
} from '@playloft/engine/stage';
import { lit } from '../kits/arcade/view/toon';
import { drawDialLock, drawGem, drawRaccoon, drawStrongroom } from './view/vault';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawStrongroom(pen, rect(0, 0, size.width / 2, 300)));
  drawPoster(pen, size, {
    title: [
      ['RACCOON', '#ffffff'],
      ['VAULT', '#ffc21f'],
    ],
    edge: '#14102e',
    halo: '#4fe0e8',
    subject() {
      placed(pen, { x: 115, y: 20, angle: 0.06 }, () => {
        box(pen, rectAround(ORIGIN, 290, 310), 30, lit(pen, '#2f9fb0', 200, 6));
        placed(pen, { y: 50, scale: 3.4 }, () => drawDialLock(pen, 0.6));
        range(3).forEach((gem) =>
          placed(pen, { x: 88 * (gem - 1), y: -92, scale: 2.4 }, () => drawGem(pen, gem)),
        );
      });
      placed(pen, { x: -135, y: 180, scale: 3.9 }, () => drawRaccoon(pen, false, 0));
    },
  });
};
