import { box, type Cover, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { pointsIn, smoothed } from '../kits/arcade/curves';
import { drawBee, drawKitten } from './view/doodles';
import { drawCrayon, drawPaper, drawWax } from './view/sketchbook';

export const cover: Cover = (pen, size) => {
  drawPaper(pen, wholeOf(size), 1);
  box(pen, wholeOf(size), 0, '#ffc93d90');
  drawPoster(pen, size, {
    title: [
      ['CRAYON', '#ffffff'],
      ['RESCUE', '#8fd4ff'],
    ],
    edge: '#23306e',
    halo: '#ffffff',
    subject() {
      placed(pen, { x: -5, y: 85, scale: 4.1 }, () =>
        drawKitten(pen, 0, 'worried', xy(-0.8, -0.6)),
      );
      placed(pen, { scale: 2.6 }, () =>
        drawWax(pen, smoothed(pointsIn('-66,72 -72,-10 -20,-42 45,-36 68,10')), '#2f7fe8'),
      );
      placed(pen, { x: 177, y: 26, angle: -1.05, scale: 2.2 }, () => drawCrayon(pen, '#2f7fe8'));
      for (const spot of pointsIn('-228,50 -205,-65 -120,-135'))
        placed(pen, { ...spot, scale: 3.3, angle: (50 - spot.y) / 220 }, () => drawBee(pen));
    },
  });
};
