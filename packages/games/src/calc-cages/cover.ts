import { type Cover, drawPoster, headline, placed, rect, text, xy } from '@playloft/engine/stage';
import { drawCollie, drawDowns, drawSheep } from './view/farm';

const FLOCK = [
  [-150, 80, '3'],
  [135, 95, '4'],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawDowns(pen, rect(0, 0, size.width / 2, 300), 175));
  drawPoster(pen, size, {
    title: [
      ['COUNTING', '#ffffff'],
      ['SHEEP', '#ffe14d'],
    ],
    edge: '#24501a',
    halo: '#ffffff',
    subject() {
      placed(pen, { y: 60, scale: 2.7 }, () => drawCollie(pen, 1));
      for (const [x, y, number] of FLOCK)
        placed(pen, { x, y, scale: 4.6 }, () => {
          drawSheep(pen, 'white');
          text(pen, number, xy(-3, 2), { size: 26, weight: 700, color: '#2a2460' });
        });
      headline(pen, '×', xy(0, 120), { size: 120, color: '#ffe14d', edge: '#24501a' });
    },
  });
};
