import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { meta } from './meta';
import { drawLantern, drawSky, PALETTE } from './view/art';

export const cover: Cover = (pen, size) => {
  drawSky(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [[meta.name.toUpperCase(), PALETTE.lit]],
    edge: PALETTE.sky,
    halo: PALETTE.dusk,
    subject: () => placed(pen, { scale: 4.4, angle: 0.1 }, () => drawLantern(pen, 1)),
  });
};
