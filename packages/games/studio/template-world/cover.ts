import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { meta } from './meta';
import { drawPot, drawSky, PALETTE } from './view/art';

export const cover: Cover = (pen, size) => {
  drawSky(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [[meta.name.toUpperCase(), PALETTE.sun]],
    edge: PALETTE.ink,
    halo: '#ffffff',
    subject: () => placed(pen, { y: 60, scale: 2.7 }, () => drawPot(pen, 1)),
  });
};
