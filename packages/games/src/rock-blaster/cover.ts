import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { pointsIn } from '../kits/arcade/curves';
import { drawNebula } from './view/cosmos';
import { drawFoe } from './view/foe-art';
import { drawFlame, drawPod, drawPopcorn } from './view/pod';

export const cover: Cover = (pen, size) => {
  drawNebula(pen, wholeOf(size), 11);
  drawPoster(pen, size, {
    title: [
      ['POPCORN', '#fff3c9'],
      ['COMETS', '#ffb02b'],
    ],
    edge: '#3a0e30',
    halo: '#ff7a4a',
    subject() {
      placed(pen, { x: 215, y: 140, scale: 1.5 }, () => drawFoe(pen, 'rock', 51, 3, 0));
      placed(pen, { x: -200, y: -100, scale: 2, angle: -0.3 }, () =>
        drawFoe(pen, 'saucer', 25, 1, 0),
      );
      placed(pen, { x: 75, y: -15, scale: 4.1 }, () => {
        placed(pen, { angle: -0.4 }, () => drawFlame(pen, 62));
        drawPod(pen, 'kettle', -0.4);
      });
      for (const spot of pointsIn('-235,50 -205,160 -95,165 -130,15'))
        placed(pen, { ...spot, scale: 2.2, angle: spot.x }, () => drawPopcorn(pen));
    },
  });
};
