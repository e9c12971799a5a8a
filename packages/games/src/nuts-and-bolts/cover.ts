import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect, wholeOf } from '@playloft/engine/stage';
import { pointsIn } from '../kits/arcade/curves';
import { drawDoor, drawPlate, drawScrew, drawWood, ENAMELS } from './view/joinery';
import { drawWoodpecker } from './view/woodpecker';

export const cover: Cover = (pen, size) => {
  drawWood(pen, wholeOf(size), rect(size.width - 560, 0, 520, size.height));
  drawPoster(pen, size, {
    title: [
      ['WOODPECKER', '#ffffff'],
      ['WORKS', '#ffd23f'],
    ],
    edge: '#4a2414',
    halo: '#fff0c0',
    subject() {
      drawDoor(pen, rect(-70, -140, 310, 340));
      placed(pen, { x: -5, y: -70, scale: 92 }, () => {
        for (const [index, ends] of ['0,2.2 2,0', '0,0 2,0', '2,0 2.3,2'].entries())
          drawPlate(pen, pointsIn(ends), pointsIn(ends), at(ENAMELS, index + 1));
        for (const spot of pointsIn('0,0 2,0 0,2.2'))
          placed(pen, spot, () => drawScrew(pen, spot.x + 0.4));
      });
      placed(pen, { x: -165, y: 165, scale: 3.6 }, () => drawWoodpecker(pen, 'spotted', -0.2));
    },
  });
};
