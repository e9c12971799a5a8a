import {
  type Cover,
  drawPoster,
  fade,
  ORIGIN,
  placed,
  rays,
  wholeOf,
} from '@playloft/engine/stage';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { drawFelt } from '../kits/cards/view/felt';
import { drawPortrait } from '../kits/rivals/view/portrait';

export const cover: Cover = (pen, size) => {
  drawFelt(pen, wholeOf(size), '#f0632c');
  drawPoster(pen, size, {
    title: [
      ['CRAZY', '#ffffff'],
      ['EIGHTS', '#ffd23f'],
    ],
    edge: '#4a0f2a',
    halo: '#ffd23f',
    subject() {
      rays(pen, ORIGIN, 460, fade('#fff3b0', 0.6));
      placed(pen, { x: -175, y: -90, angle: -0.3, scale: 3.6 }, () =>
        drawPortrait(pen, 'panda', 'happy'),
      );
      placed(pen, { x: 175, y: -90, angle: 0.3, scale: 3.6 }, () =>
        drawPortrait(pen, 'frog', 'happy'),
      );
      placed(pen, { y: 35, scale: 1.7 }, () => drawFan(pen, cardsOf('8C 8D 8S 8H'), 0.33));
    },
  });
};
