import { at } from '@playloft/engine/rules';
import { box, type Cover, drawPoster, placed, rect, wholeOf, xy } from '@playloft/engine/stage';
import { drawEngine, drawNursery, drawTrain, PAINTS, rugOf, SQUARE } from './view/yard';

const TRAINS = [
  [
    [2, 0],
    [1, 0],
    [0, 0],
    [0, 1],
  ],
  [
    [3, 0],
    [3, 1],
    [3, 2],
    [2, 2],
  ],
  [
    [0, 2],
    [1, 2],
    [1, 1],
    [2, 1],
  ],
];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawNursery(pen, rect(0, 0, size.width / 2, 300)));
  box(pen, wholeOf(size), 0, '#f0701a80');
  drawPoster(pen, size, {
    title: [
      ['TOY TRAIN', '#ffffff'],
      ['TANGLE', '#ffe14d'],
    ],
    edge: '#5a2410',
    halo: '#fff3cf',
    subject() {
      placed(pen, { x: -10, y: -125, angle: 0.08, scale: 2.7 }, () => {
        box(pen, rect(-22, -22, 134, 104), 14, {
          fill: rugOf('cream'),
          stroke: '#e8604a',
          width: 4,
        });
        TRAINS.forEach((train, index) =>
          drawTrain(
            pen,
            train.map(([x = 0, y = 0]) => xy(x * SQUARE, y * SQUARE)),
            at(PAINTS, index + 1),
          ),
        );
      });
      placed(pen, { x: -135, y: 185, scale: 3.4 }, () => drawEngine(pen, 0.3));
    },
  });
};
