import {
  box,
  type Cover,
  downward,
  drawPoster,
  linear,
  placed,
  polygon,
  rays,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { THEMES } from './view/theme';
import { drawBall, drawBigWheel, drawBumper, drawFlipper, drawTarget } from './view/toys';

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), THEMES.funfair.field));
  rays(pen, xy(size.width * (size.width > size.height ? 0.73 : 0.5), 380), 700, '#ff4d7db0', 14);
  drawPoster(pen, size, {
    title: [
      ['PINBALL', '#ffffff'],
      ['PARK', '#ffd23f'],
    ],
    edge: '#2a1050',
    halo: '#ffd0a0',
    subject() {
      placed(pen, { x: 0, y: -20, scale: 2.4, opacity: 0.8 }, () =>
        drawBigWheel(pen, '#fff3dc', 0.2),
      );
      placed(pen, { x: -195, y: -60, scale: 3.2 }, () => drawBumper(pen, 'funfair'));
      placed(pen, { x: 205, y: 10, scale: 4.4, angle: 0.2 }, () => drawTarget(pen, 'funfair'));
      polygon(
        pen,
        [xy(-110, 140), xy(-20, -60), xy(90, 10)],
        linear(pen, xy(-110, 140), xy(30, -20), ['#ffe14d00', '#ffe14d']),
      );
      placed(pen, { x: -230, y: 165, angle: -0.25, scale: 3.4 }, () => drawFlipper(pen, '#ff4d7d'));
      placed(pen, { x: 240, y: 120, angle: -0.3, scale: xy(-3.4, 3.4) }, () =>
        drawFlipper(pen, '#ff4d7d'),
      );
      placed(pen, { x: 38, y: -28, scale: 7.4 }, () => drawBall(pen));
    },
  });
};
