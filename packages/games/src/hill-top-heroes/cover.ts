/** The buggy in mid-leap over the meadow. */
import { range } from '@playloft/engine/rules';
import { type Cover, disc, drawPoster, placed, rect, wholeOf } from '@playloft/engine/stage';
import { drawHills, drawTree } from '../kits/arcade/view/scenery';
import { drawCoin } from '../kits/arcade/view/toon';
import { drawBuggy } from './view/buggy';
import { drawSky, PALETTES } from './view/land';

export const cover: Cover = (pen, size) => {
  const { far, turf, soil } = PALETTES.meadow;
  drawSky(pen, wholeOf(size), 'meadow');
  drawHills(pen, rect(0, 380, size.width, 220), far, 90, 1);
  for (const share of [0.08, 0.9])
    drawTree(pen, { x: size.width * share, y: 560, scale: 1.6 }, '#3fae4f');
  drawHills(pen, rect(0, 490, size.width, 130), turf, 66, 1);
  drawHills(pen, rect(0, 525, size.width, 130), soil, 66, 1);
  drawPoster(pen, size, {
    title: [
      ['HILL TOP', '#ffffff'],
      ['HEROES', '#ffc928'],
    ],
    edge: '#16307a',
    halo: '#ffffff',
    subject() {
      for (const puff of range(6))
        disc(
          pen,
          { x: -170 - 24 * puff, y: 130 + 9 * puff + 12 * (puff % 2) },
          34 - 3 * puff,
          '#fffffff0',
        );
      for (const [x, y] of [
        [245, -140],
        [255, -65],
      ])
        placed(pen, { x, y, scale: 2 }, () => drawCoin(pen));
      placed(pen, { x: -5, y: 25, angle: -0.3, scale: 3.1 }, () =>
        drawBuggy(pen, { squeeze: [0, 0], wheelAngle: 0, pace: 1, nod: -0.1, timeMs: 90 }),
      );
    },
  });
};
