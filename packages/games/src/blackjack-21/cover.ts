import {
  type Cover,
  drawPoster,
  fade,
  headline,
  ORIGIN,
  placed,
  rays,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { drawFelt } from '../kits/cards/view/felt';
import { PALETTE } from './view/casino';

export const cover: Cover = (pen, size) => {
  drawFelt(pen, wholeOf(size), PALETTE.felt);
  drawPoster(pen, size, {
    title: [['BLACKJACK', '#ffffff']],
    edge: '#25061a',
    halo: '#ff8a5c',
    subject() {
      rays(pen, ORIGIN, 440, fade(PALETTE.gold, 0.5));
      placed(pen, { x: -20, y: -25, scale: 2.3 }, () => drawFan(pen, cardsOf('AS JH'), 0.46));
      star(
        pen,
        xy(175, 95),
        96,
        { fill: PALETTE.gold, stroke: '#25061a', width: 6 },
        { points: 14, waist: 0.84 },
      );
      headline(pen, '21', xy(175, 88), {
        size: 104,
        color: '#ffffff',
        edge: '#25061a',
        angle: 0.1,
      });
    },
  });
};
