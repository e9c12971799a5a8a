import { type Cover, drawPoster, placed, xy } from '@playloft/engine/stage';
import { ATHLETES, rivalStrip } from '../kits/cups/view/cast';
import { drawFootball } from '../kits/football/view/ball';
import { drawAthlete } from '../kits/sports/view/athlete';
import { POSES } from '../kits/sports/view/poses';
import { drawTrail } from '../kits/sports/view/trail';
import { drawYard } from './view/yard';

export const cover: Cover = (pen, size) => {
  placed(pen, { x: size.width / 2, y: 400, angle: -0.2, scale: 38 }, () => drawYard(pen, 0));
  drawPoster(pen, size, {
    title: [
      ['CAGE', '#ffffff'],
      ['FIVE', '#ffd23f'],
    ],
    edge: '#1c1448',
    halo: '#c8fff0',
    subject() {
      placed(pen, { x: 170, y: 70, scale: xy(-2, 2) }, () =>
        drawAthlete(pen, rivalStrip(4), POSES.sliding, 'glum', -1),
      );
      placed(pen, { x: -120, y: 215, scale: xy(-3.5, 3.5) }, () =>
        drawAthlete(pen, ATHLETES.dash, POSES.followingThrough, 'glad', 0.1),
      );
      drawTrail(pen, [xy(140, 135), xy(60, 125), xy(-20, 105)], 50, true);
      drawFootball(pen, xy(140, 135), 56, 0.4);
    },
  });
};
