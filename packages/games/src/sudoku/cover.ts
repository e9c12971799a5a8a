import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  type Cover,
  divide,
  drawPoster,
  drawSlab,
  type Fill,
  inset,
  linear,
  ORIGIN,
  type Paint,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawDesk, PALETTE } from './view/paper';

const SHOWN = '5 3 9  17';

function drawPencil(pen: Pen): void {
  const edged = (fill: Fill): Paint => ({ fill, stroke: PALETTE.ink, width: 5 });
  shape(pen, 'M0 0L56-22V22z', edged('#f6d7a7'));
  shape(pen, 'M0 0L20-8V8z', PALETTE.ink);
  box(pen, rect(226, -22, 52, 44), 14, edged('#ff7d9c'));
  box(
    pen,
    rect(56, -22, 170, 44),
    2,
    edged(linear(pen, xy(0, -22), xy(0, 22), ['#ffe27a', '#ffc233', '#e9921b'])),
  );
  box(pen, rect(218, -22, 24, 44), 2, edged('#d5d9ea'));
}

export const cover: Cover = (pen, size) => {
  drawDesk(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [['SUDOKU', '#ffffff']],
    edge: '#101a4d',
    halo: '#9cc7ff',
    subject() {
      const area = rectAround(ORIGIN, 370);
      placed(pen, { x: -30, y: -10, angle: -0.08 }, () => {
        drawSlab(pen, inset(area, -12), PALETTE.ink, 26);
        divide(area, 3, 3, 8).forEach((cell, index) => {
          drawSlab(pen, cell, index === 4 ? PALETTE.mark : PALETTE.paper, 16);
          text(pen, at(SHOWN, index), centreOf(cell), {
            size: 92,
            color: index === 4 ? PALETTE.pen : PALETTE.ink,
          });
        });
      });
      placed(pen, { x: 75, y: 5, angle: -0.75 }, () => drawPencil(pen));
    },
  });
};
