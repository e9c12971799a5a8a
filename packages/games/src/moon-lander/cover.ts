import { type Cover, drawPoster, placed, rect, wholeOf, xy } from '@playloft/engine/stage';
import { drawHills } from '../kits/arcade/view/scenery';
import { drawLimb } from '../kits/arcade/view/toon';
import { drawCraft, drawFlame, drawParcel } from './view/craft';
import { drawPad, drawSky } from './view/moonscape';

export const cover: Cover = (pen, size) => {
  drawSky(pen, wholeOf(size));
  drawHills(pen, rect(0, 470, size.width, 130), '#4a3c94', 50, 3);
  drawHills(pen, rect(0, 530, size.width, 70), '#a9a4de', 34, 2);
  drawPoster(pen, size, {
    title: [
      ['MOON', '#fff3b0'],
      ['POST', '#ff8a7a'],
    ],
    edge: '#1a1248',
    halo: '#9a7aff',
    subject() {
      placed(pen, { x: 185, y: 150, scale: 1.7 }, () => drawPad(pen, 'D', 0));
      drawLimb(pen, [xy(-30, 0), xy(-195, 110)], '#ffe9b8', 7);
      placed(pen, { x: -195, y: 110, angle: 0.7, scale: 3 }, () => drawParcel(pen, 'crate'));
      placed(pen, { x: -10, y: -5, angle: 0.25, scale: 4.7 }, () => {
        drawFlame(pen, -1);
        drawCraft(pen, 'postbox');
      });
    },
  });
};
