import { type Cover, drawPoster, placed, rect, wholeOf, xy } from '@playloft/engine/stage';
import { drawDie } from '../kits/dice/view/die';
import { drawPortrait } from '../kits/rivals/view/portrait';
import { drawCup, drawHold, drawRoundTable } from './view/hold';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawHold(pen, wholeOf({ width: size.width / 2, height: 300 }), [
      xy(16, 170),
      xy(size.width / 2 - 12, 150),
    ]),
  );
  drawPoster(pen, size, {
    title:
      size.width > size.height
        ? [
            ['LIAR’S', '#ff6a4a'],
            ['DICE', '#ffd23f'],
          ]
        : [['LIAR’S DICE', '#ffd23f']],
    edge: '#1e0c06',
    halo: '#ffa63a',
    subject() {
      placed(pen, { x: -90, y: -75, angle: -0.12, scale: 5.2 }, () =>
        drawPortrait(pen, 'fox', 'thinking'),
      );
      placed(pen, { scale: 2 }, () => drawRoundTable(pen, rect(-150, 6, 300, 130)));
      [5, 1, 5].forEach((value, die) =>
        drawDie(pen, {
          x: -110 + 115 * die,
          y: 135 - 22 * die,
          value,
          size: 104,
          color: '#fff3c9',
        }),
      );
      placed(pen, { x: 140, y: 20, angle: 0.45, scale: 4 }, () => drawCup(pen, 0));
    },
  });
};
