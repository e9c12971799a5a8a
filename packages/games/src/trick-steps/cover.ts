import { box, type Cover, drawPoster, placed, rect, wholeOf } from '@playloft/engine/stage';
import { drawJester } from './view/jester';
import { drawBlock, drawDoor, drawSpikes, drawVelvet } from './view/theatre';

export const cover: Cover = (pen, size) => {
  drawVelvet(pen, wholeOf(size));
  box(pen, rect(0, 500, size.width, 100), 0, '#12081c');
  drawPoster(pen, size, {
    title: [
      ['TRAPDOOR', '#ffffff'],
      ['THEATRE', '#ffd23f'],
    ],
    edge: '#3a0818',
    halo: '#ffe9a8',
    subject() {
      placed(pen, { y: 120, scale: 2.6 }, () => {
        drawSpikes(pen, rect(-62, 14, 104, 22));
        for (const x of [-462, 42]) drawBlock(pen, rect(x, 0, 400, 60));
        drawDoor(pen, rect(58, -60, 40, 60), true);
      });
      placed(pen, { x: -60, y: 105, angle: 0.15, scale: 4.6 }, () =>
        drawJester(pen, 'motley', 1, true),
      );
    },
  });
};
