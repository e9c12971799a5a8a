/** A red disc smashing the ball past the blues. */
import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  rays,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawFootball } from '../kits/football/view/ball';
import { SIDES } from './teams';
import { BLUES, drawArrow, drawNet, drawPlayer, drawTable } from './view/art';

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), ['#ff7a2f', '#d92f3f']));
  rays(pen, xy(size.width / 2, 380), 900, '#ffd23f70', 18);
  drawPoster(pen, size, {
    title: [
      ['FINGER', '#ffffff'],
      ['SOCCER', '#ffe45e'],
    ],
    edge: '#4a0f2a',
    halo: '#ffd23f',
    subject() {
      placed(pen, { y: 45, scale: xy(1.03, 0.74) }, () =>
        placed(pen, { angle: 1.2 }, () => {
          drawTable(pen);
          [SIDES.reds, BLUES].forEach(({ color }, seat) => drawNet(pen, seat, color));
        }),
      );
      for (const [x, y] of [
        [165, 95],
        [40, -85],
      ])
        placed(pen, { x, y, scale: 2.5 }, () => drawPlayer(pen, 1, BLUES));
      placed(pen, { x: -150, y: 90, angle: -0.37, scale: 2.6 }, () => drawArrow(pen, 0.62));
      placed(pen, { x: -150, y: 90, scale: 4.8 }, () => drawPlayer(pen, 0, SIDES.reds));
      shadow(pen, xy(140, -2), 66, 66);
      drawFootball(pen, xy(130, -18), 56, 0.3);
    },
  });
};
