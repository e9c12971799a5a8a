import {
  type Cover,
  drawPoster,
  gridIn,
  inset,
  ORIGIN,
  placed,
  rect,
  rectAround,
} from '@playloft/engine/stage';
import { drawLetters, drawRibbon } from './view/bed';
import { colorOf, drawBed, drawFlower, drawGarden } from './view/garden';
import { drawSnail } from './view/snail';

const LETTERS = 'findeluikbtgmayh'.split('');

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2.5 }, () => drawGarden(pen, rect(0, 0, size.width / 2.5, 240), 150));
  drawPoster(pen, size, {
    title: [
      ['SNAIL', '#ffd23f'],
      ['WORD SEARCH', '#ffffff'],
    ],
    edge: '#1c4a2a',
    halo: '#f6ffd0',
    subject() {
      placed(pen, { x: 130, y: 15, angle: 0.1, scale: 1.6 }, () => {
        const board = rectAround(ORIGIN, 180);
        const grid = gridIn(inset(board, 7), 4);
        drawBed(pen, board, grid, LETTERS.length);
        drawRibbon(pen, grid, { from: 0, to: 3 }, colorOf(0));
        drawRibbon(pen, grid, { from: 3, to: 11 }, colorOf(2));
        drawLetters(pen, grid, LETTERS);
      });
      placed(pen, { x: -215, y: 75, scale: 3 }, () => drawFlower(pen, colorOf(0), 48, 1));
      placed(pen, { x: -150, y: 180, scale: 2.8 }, () => drawSnail(pen, 'amber', 0));
    },
  });
};
