import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawBud, drawCard, drawStone, drawWater } from './view/pond';
import { drawRobot } from './view/robot';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.6 }, () =>
    drawWater(pen, rect(0, 0, size.width / 1.6 + 20, size.height / 1.6)),
  );
  drawPoster(pen, size, {
    title: [
      ['SPRINKLE', '#ffffff'],
      ['BOT', '#ffd23f'],
    ],
    edge: '#10485a',
    halo: '#e6fff4',
    subject() {
      placed(pen, { x: 175, y: -20, scale: 2.7 }, () => {
        drawStone(pen);
        drawBud(pen, 1);
      });
      placed(pen, { x: -95, y: -25, scale: 4 }, () => drawRobot(pen, 'drip', 0));
      for (const [index, card] of (['thrice', 'step', 'right', 'call'] as const).entries()) {
        placed(pen, { x: index * 112 - 168, y: 140, scale: 2.4, angle: 0.08 * (-1) ** index }, () =>
          drawCard(pen, card),
        );
      }
    },
  });
};
