import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { drawBoard } from './view/board-art';
import { drawDart, FLIGHTS } from './view/dart';
import { drawInn } from './view/inn';

export const cover: Cover = (pen, size) => {
  drawInn(pen, wholeOf(size), 2);
  drawPoster(pen, size, {
    title: [
      ['HARBOUR', '#ffffff'],
      ['DARTS', '#ffd23f'],
    ],
    edge: '#3a1218',
    halo: '#ffd98a',
    subject() {
      placed(pen, { x: -30, y: 30, angle: -0.12, scale: 1.02 }, () => drawBoard(pen, true));
      [FLIGHTS.gull, FLIGHTS.mermaid, FLIGHTS.flame].forEach((colors, index) =>
        placed(
          pen,
          { x: -34 + 5 * index, y: 26 + 4 * index, angle: 0.75 + 0.48 * index, scale: 2.7 },
          () => drawDart(pen, colors),
        ),
      );
    },
  });
};
