import { type Cover, drawPoster, placed, rect, wholeOf, xy } from '@playloft/engine/stage';
import { drawLayers } from '../kits/arcade/view/layers';
import { drawHills } from '../kits/arcade/view/scenery';
import { drawStars, drawWash } from '../kits/sports/view/horizons';
import { GOOD_ART, WORK_ART } from './view/goods';

export const cover: Cover = (pen, size) => {
  drawWash(pen, wholeOf(size), ['#2f2a80', '#b0609f', '#ffb070']);
  drawStars(pen, rect(0, 0, size.width, 260));
  drawHills(pen, rect(0, 400, size.width, 200), '#5fb04f', 30, 2);
  drawPoster(pen, size, {
    title: [
      ['GOODNIGHT', '#fff3b0'],
      ['FARM', '#ffffff'],
    ],
    edge: '#241a5c',
    halo: '#ffe0a0',
    subject() {
      placed(pen, { x: 165, y: -10, scale: 4.2 }, () => drawLayers(pen, WORK_ART.flour[1]));
      placed(pen, { x: -65, y: 60, scale: 6.2 }, () => drawLayers(pen, WORK_ART.milk[1]));
      placed(pen, { x: 170, y: 130, scale: xy(-3.4, 3.4) }, () => drawLayers(pen, WORK_ART.egg[1]));
      placed(pen, { x: -220, y: 160, scale: 3 }, () => drawLayers(pen, GOOD_ART.pumpkin[1]));
    },
  });
};
