import {
  type Cover,
  drawPoster,
  gridIn,
  placed,
  rect,
  rectAround,
  ORIGIN,
  xy,
} from '@playloft/engine/stage';
import {
  CHALKS,
  drawBlackboard,
  drawChalkStick,
  drawGrin,
  drawHash,
  drawMark,
  YELLOW,
} from './view/chalk';

const MARKS = [0, 1, -1, 1, 0, -1, 1, -1, 0];

export const cover: Cover = (pen, size) => {
  const board = rect(-8, -8, size.width / 1.6 + 16, size.height / 1.6 + 16);
  placed(pen, { scale: 1.6 }, () => drawBlackboard(pen, board, [xy(44, 150)]));
  drawPoster(pen, size, {
    title:
      size.width > size.height
        ? [
            ['TIC TAC', CHALKS[0]],
            ['TOE', CHALKS[1]],
          ]
        : [['TIC TAC TOE', YELLOW]],
    edge: '#10262e',
    halo: '#4d93a5',
    subject() {
      const grid = gridIn(rectAround(ORIGIN, 390), 3);
      placed(pen, { y: -40, angle: -0.08 }, () => {
        drawHash(pen, grid.area, 9);
        MARKS.forEach((side, cell) =>
          placed(pen, { ...grid.centre(cell), scale: side === 0 ? 3 : 2.5 }, () => {
            if (side < 0) return;
            drawMark(pen, side);
            drawGrin(pen, side);
          }),
        );
      });
      placed(pen, { x: 205, y: 95, angle: -0.8, scale: 2.6 }, () => drawChalkStick(pen, CHALKS[0]));
    },
  });
};
