import { type Cover, createCamera, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { ATHLETES } from '../kits/cups/view/cast';
import { drawAthlete } from '../kits/sports/view/athlete';
import { drawTrail } from '../kits/sports/view/trail';
import { HOOP } from './court';
import { drawBasketball, DUNKING } from './view/figures';
import { drawHoop, drawRoof } from './view/roof';

export const cover: Cover = (pen, size) => {
  drawRoof(
    pen,
    wholeOf(size),
    createCamera({ focus: xy(-8, 0), at: xy(size.width / 2, 720), zoom: 70 }),
    0,
  );
  drawPoster(pen, size, {
    title: [
      ['ROOFTOP', '#ffffff'],
      ['HOOPS', '#ffb13d'],
    ],
    edge: '#33124a',
    halo: '#ffd9a0',
    subject() {
      placed(pen, { x: -150, y: 190, scale: 3.3, angle: 0.3 }, () =>
        drawAthlete(pen, ATHLETES.bea, DUNKING, 'glad'),
      );
      drawTrail(pen, [xy(105, -95), xy(70, -120), xy(20, -125)], 40, true);
      drawBasketball(pen, xy(105, -95), 52, 0.5);
      placed(pen, { x: 175 - 210 * HOOP.x, y: 10 + 210 * HOOP.y, scale: 210 }, () =>
        drawHoop(pen, 0.3),
      );
    },
  });
};
