import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  rect,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { pointsIn } from '../kits/arcade/curves';
import { drawHills } from '../kits/arcade/view/scenery';
import { drawStars } from '../kits/sports/view/horizons';
import { drawCow } from './view/cow';
import { drawMoon, drawThing } from './view/things';

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), ['#2a56c8', '#7fd0ff']));
  drawStars(pen, wholeOf(size));
  drawHills(pen, rect(0, 520, size.width, 80), '#5fb848', 44);
  drawPoster(pen, size, {
    title: [
      ['MOO TO', '#ffffff'],
      ['THE MOON', '#ffe14d'],
    ],
    edge: '#1a2468',
    halo: '#dff6ff',
    subject() {
      placed(pen, xy(185, 110), () => drawMoon(pen, 105));
      for (const spot of pointsIn('-255,150 -205,175 245,-110'))
        placed(pen, { ...spot, scale: 1.4 }, () => drawThing(pen, 'star'));
      placed(pen, { x: -65, y: 5, angle: -0.25, scale: 3.1 }, () =>
        drawCow(pen, 'buttercup', { spread: 0.7, hasWellies: true, isStartled: true }),
      );
    },
  });
};
