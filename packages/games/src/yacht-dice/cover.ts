import { type Cover, drawPoster, placed, rect, wholeOf } from '@playloft/engine/stage';
import { drawDie } from '../kits/dice/view/die';
import { drawDeck, drawTray, drawYacht } from './view/deck';

/** Each is a place, a size, and how far it is through its tumble. */
const THROWN = [
  [-190, 90, 105, 1],
  [185, 100, 105, 1],
  [-70, 125, 112, 1],
  [75, 70, 125, 0.66],
  [-10, -20, 150, 0.55],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawDeck(pen, wholeOf({ width: size.width / 2, height: 300 }), 185),
  );
  drawPoster(pen, size, {
    title:
      size.width > size.height
        ? [
            ['YACHT', '#ffffff'],
            ['DICE', '#ffd23f'],
          ]
        : [['YACHT DICE', '#ffd23f']],
    edge: '#0e2750',
    halo: '#d9f4ff',
    subject() {
      placed(pen, { x: 185, y: -125, scale: 2.6 }, () => drawYacht(pen));
      placed(pen, { scale: 2 }, () => drawTray(pen, rect(-138, 2, 276, 98)));
      THROWN.forEach(([x, y, side, landed], twist) =>
        drawDie(pen, { x, y, size: side, landed, twist, value: 6 }),
      );
    },
  });
};
