import { type Cover, drawPoster, placed, rect, xy } from '@playloft/engine/stage';
import { drawWalrus } from './view/walrus';
import { drawCrate, drawDeck, drawHarbour } from './view/wharf';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawHarbour(pen, rect(0, 0, size.width / 1.5, 400)));
  for (let x = 56; x < size.width + 56; x += 112)
    placed(pen, { x, y: 566, scale: 2 }, () => drawDeck(pen, false, x % 224 === 56));
  drawPoster(pen, size, {
    title: [
      ['WALRUS', '#ffffff'],
      ['WHARF', '#ffd23f'],
    ],
    edge: '#12386a',
    halo: '#e6f8ff',
    subject() {
      placed(pen, { x: 160, y: 90, scale: 3.8 }, () => drawCrate(pen, false, false));
      placed(pen, { x: 165, y: -62, scale: 2.8, angle: 0.1 }, () => drawCrate(pen, true, false));
      placed(pen, { x: -85, y: 40, scale: 5.6, angle: 0.1 }, () =>
        drawWalrus(pen, 'red', xy(1, 0)),
      );
    },
  });
};
