import { type Cover, drawPoster, ORIGIN, placed, rect } from '@playloft/engine/stage';
import { drawBee } from './view/bee';
import { combAt } from './view/layout';
import { drawCell, drawMeadow, drawWax } from './view/meadow';

const LETTERS = 'oneycbh';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawMeadow(pen, rect(0, 0, size.width / 2, 300), 9));
  drawPoster(pen, size, {
    title: [
      ['HONEYCOMB', '#ffd23f'],
      ['WORDS', '#ffffff'],
    ],
    edge: '#5a3410',
    halo: '#ffe98a',
    subject() {
      const { cells, radius } = combAt(ORIGIN, 48);
      placed(pen, { x: -95, y: 15, angle: -0.08, scale: 1.35 }, () => {
        drawWax(pen, cells, radius);
        for (const [cell, spot] of cells.entries())
          placed(pen, spot, () =>
            drawCell(pen, {
              letter: LETTERS.charAt(cell),
              isMiddle: cell === 0,
              filled: cell / 7,
              left: 0,
            }),
          );
      });
      placed(pen, { x: 155, y: 40, angle: -0.15, scale: 3.2 }, () => drawBee(pen, 'honey', 0));
    },
  });
};
