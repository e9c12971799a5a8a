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
import { PALETTE } from './view';

export const cover: Cover = (pen, size) => {
  drawFelt(pen, wholeOf(size), PALETTE.felt);
  drawPoster(pen, size, {
    title: [
      ['KLONDIKE', '#ffffff'],
      ['SOLITAIRE', '#ffd23f'],
    ],
    edge: '#06301f',
    halo: '#9dffb8',
    subject() {
      rays(pen, ORIGIN, 420, fade('#ffffff', 0.4));
      placed(pen, { y: -5, scale: 1.85 }, () => drawFan(pen, cardsOf('JC QD KS AH'), 0.34));
    },
  });
};
