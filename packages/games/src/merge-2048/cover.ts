import {
  type Cover,
  drawPoster,
  fade,
  ORIGIN,
  placed,
  rays,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawSunset, drawTile, PALETTE } from './view/art';

const SCATTER = [
  [2, -215, -110, -0.3],
  [8, 220, -120, 0.3],
  [64, -200, 110, 0.2],
  [256, 205, 105, -0.25],
] as const;

export const cover: Cover = (pen, size) => {
  drawSunset(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [['MERGE', '#ffffff']],
    edge: PALETTE.tray,
    halo: PALETTE.gold,
    subject() {
      rays(pen, ORIGIN, 460, fade('#fff3b0', 0.7));
      for (const [value, x, y, angle] of SCATTER)
        placed(pen, { x, y, angle, scale: 1.2 }, () => drawTile(pen, value));
      shadow(pen, xy(12, 26), 200, 190, 0.5);
      placed(pen, { y: -10, angle: -0.08, scale: 3 }, () => drawTile(pen, 2048));
    },
  });
};
