import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { cardOf, cardsOf, KING } from '../kits/cards/deck';
import { drawFace } from '../kits/cards/view/faces';
import { drawFelt } from '../kits/cards/view/felt';
import { PALETTE } from './view';

export const cover: Cover = (pen, size) => {
  drawFelt(pen, wholeOf(size), PALETTE.felt);
  drawPoster(pen, size, {
    title: [['FREECELL', '#8fe3ff']],
    edge: '#071a52',
    halo: '#8fe3ff',
    subject() {
      cardsOf('AC AD AH AS').forEach((card, index) => {
        const side = index - 1.5;
        placed(
          pen,
          { x: side * 135, y: Math.abs(side) * 46 - 135, angle: side * 0.2, scale: 1.2 },
          () => drawFace(pen, card),
        );
      });
      placed(pen, { y: 60, angle: -0.07, scale: 2.3 }, () => drawFace(pen, cardOf(KING, 2)));
    },
  });
};
