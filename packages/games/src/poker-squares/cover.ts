import {
  box,
  type Cover,
  drawPoster,
  ORIGIN,
  placed,
  rectAround,
  wholeOf,
} from '@playloft/engine/stage';
import { cardOf, cardsOf, QUEEN } from '../kits/cards/deck';
import { drawFace } from '../kits/cards/view/faces';
import { drawFelt } from '../kits/cards/view/felt';
import { PALETTE } from './view/board';

export const cover: Cover = (pen, size) => {
  drawFelt(pen, wholeOf(size), PALETTE.felt);
  drawPoster(pen, size, {
    title: [
      ['POKER', '#ffd23f'],
      ['SQUARES', '#ffffff'],
    ],
    edge: '#032830',
    halo: '#7df5e0',
    subject() {
      placed(pen, { y: 30, angle: -0.14 }, () => {
        cardsOf('7C 7D').forEach((card, index) =>
          placed(pen, { x: (index * 2 - 1) * 108, y: 148 }, () => drawFace(pen, card)),
        );
        placed(pen, { y: 148 }, () => drawFace(pen, cardOf(QUEEN, 3)));
        box(pen, rectAround(ORIGIN, 556, 158), 18, PALETTE.gold);
        cardsOf('TH JH QH KH AH').forEach((card, index) =>
          placed(pen, { x: (index - 2) * 108 }, () => drawFace(pen, card)),
        );
        placed(pen, { x: 10, y: -135, angle: 0.2, scale: 0.9 }, () =>
          drawFace(pen, cardOf(QUEEN, 0)),
        );
      });
    },
  });
};
