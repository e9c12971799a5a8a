import {
  centreOf,
  type Cover,
  drawPoster,
  placed,
  rect,
  shifted,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import { squaresOf } from '../kits/puzzles/view/desk';
import {
  COCOA,
  drawCloth,
  drawJug,
  drawTopping,
  drawWaffle,
  drawWell,
  WELLS,
} from './view/breakfast';

const LETTERS = 'JAMO#UGUM';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawCloth(pen, wholeOf(size)));
  drawPoster(pen, size, {
    title: [
      ['BREAKFAST', '#ffffff'],
      ['CROSSWORD', '#ffc23a'],
    ],
    edge: '#12456e',
    halo: '#ffffff',
    subject() {
      const board = rect(-240, -140, 310, 310);
      placed(pen, { angle: -0.07 }, () => {
        drawWaffle(pen, board);
        squaresOf(board, 3).forEach((square, cell) => {
          const letter = LETTERS.charAt(cell);
          drawWell(pen, square, cell < 3 ? WELLS.syrup : WELLS.plain);
          if (letter === '#') placed(pen, centreOf(square), () => drawTopping(pen, 'strawberry'));
          else
            text(pen, letter, centreOf(shifted(square, 1, 4)), {
              size: 68,
              weight: 700,
              color: COCOA,
            });
        });
      });
      placed(pen, { x: 170, y: 150, scale: 2.3 }, () => drawJug(pen, 0.5));
    },
  });
};
