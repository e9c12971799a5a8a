import { type Cover, drawPoster, inset, placed, shadow, wholeOf, xy } from '@playloft/engine/stage';
import { drawCoffee, drawDomino, drawTabletop } from './view/terrace';

const FAN = [53, 66, 41];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawTabletop(pen, inset(wholeOf({ width: size.width / 2, height: size.height / 2 }), -20)),
  );
  placed(pen, { x: size.width - 50, y: size.height - 56, scale: 3.4 }, () => drawCoffee(pen));
  drawPoster(pen, size, {
    title: [['DOMINOES', '#ffd23f']],
    edge: '#063a44',
    halo: '#fff3c0',
    subject() {
      for (const index of [0, 2, 1])
        placed(
          pen,
          {
            x: 135 * (index - 1),
            y: 40 * Math.abs(index - 1),
            angle: 1.57 + 0.36 * (index - 1),
            scale: 4.2,
          },
          () => {
            shadow(pen, xy(5, -4), 52, 30, 0.7);
            drawDomino(pen, FAN[index] ?? 0);
          },
        );
    },
  });
};
