import { createRng } from '@playloft/engine/rules';
import { type Cover, createCamera, drawPoster, placed, wholeOf, xy } from '@playloft/engine/stage';
import { drawDie } from '../kits/dice/view/die';
import { match } from './match';
import { drawLand, drawSeaAndShore, traceCoast } from './view/chart';
import { CREWS, drawCaptain } from './view/crews';

export const cover: Cover = (pen, size) => {
  const { lands } = match.start(createRng(4), { seats: 5, level: 20, options: { banner: 'cat' } });
  const camera = createCamera({ focus: xy(290, 130), at: xy(size.width * 0.6, 330), zoom: 1.6 });
  drawSeaAndShore(pen, wholeOf(size), camera, lands);
  camera.look(pen, () => {
    for (const land of lands) drawLand(pen, land, -0.3);
    for (const land of lands) traceCoast(pen, land, { stroke: '#2a205080', width: 2.6 });
  });
  drawPoster(pen, size, {
    title: [
      ['DICE', '#ffffff'],
      ['ISLES', '#ffd23f'],
    ],
    edge: '#0f2f66',
    halo: '#ffffff',
    subject() {
      placed(pen, { x: -115, y: 70, scale: 5.4, angle: -0.1 }, () =>
        drawCaptain(pen, 'tiger', CREWS[0].color, 'happy'),
      );
      drawDie(pen, { x: 135, y: -25, value: 6, size: 125, landed: 0.62, twist: 1 });
      drawDie(pen, {
        x: 185,
        y: 120,
        value: 5,
        size: 105,
        landed: 0.7,
        twist: 2,
        color: '#ffb0b8',
      });
    },
  });
};
