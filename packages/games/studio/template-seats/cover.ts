import { type Cover, drawPoster, wholeOf, xy } from '@playloft/engine/stage';
import { meta } from './meta';
import { drawPebble, drawSand, PALETTE } from './view/art';

export const cover: Cover = (pen, size) => {
  drawSand(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [[meta.name.toUpperCase(), '#ffffff']],
    edge: PALETTE.ink,
    halo: PALETTE.sand,
    subject: () =>
      [130, 95, 60].forEach((radius, row) => drawPebble(pen, xy(0, 80 - 115 * row), radius, row)),
  });
};
