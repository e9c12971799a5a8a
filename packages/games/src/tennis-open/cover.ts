import { type Cover, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { ATHLETES } from '../kits/cups/view/cast';
import { drawTrail } from '../kits/sports/view/trail';
import { drawTennisBall, drawTennisPlayer, WOUND_UP } from './view/figures';
import { drawTennisNet, drawVenue, lensFor } from './view/venue';

export const cover: Cover = (pen, size) => {
  const small = {
    width: size.width / 1.6,
    height: size.height / 1.6,
    portrait: false,
    touch: false,
    unit: 1,
  };
  const lens = lensFor(small);
  placed(pen, { scale: 1.6 }, () => {
    drawVenue(pen, wholeOf(small), lens, 6);
    drawTennisNet(pen, lens);
  });
  drawPoster(pen, size, {
    title: [
      ['SEASIDE', '#ffffff'],
      ['OPEN', '#e4ff3d'],
    ],
    edge: '#10305e',
    halo: '#ffffff',
    subject() {
      placed(pen, { x: -110, y: 215, scale: 3.9, angle: -0.08 }, () =>
        drawTennisPlayer(pen, ATHLETES.jo, WOUND_UP, 'glad'),
      );
      drawTrail(pen, [xy(195, 95), xy(250, 0), xy(290, -110)], 44, true);
      drawTennisBall(pen, xy(195, 95), 48);
    },
  });
};
