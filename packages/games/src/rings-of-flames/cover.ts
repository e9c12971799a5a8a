import { range } from '@playloft/engine/rules';
import { type Cover, glow, headline, ORIGIN, placed } from '@playloft/engine/stage';
import { drawHoopHalf } from './view/hoops';
import { LOOKS } from './view/looks';
import { PALETTE } from './view/palette';
import { drawPhoenix } from './view/phoenix';
import { drawFloor, drawRange, drawSky } from './view/scenery';

const HOOP = { kind: 'fire', reach: 54 } as const;

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  drawSky(pen, size, LOOKS.peaks);
  for (const depth of range(2))
    placed(pen, { y: size.height, scale: 1.7 }, () => drawRange(pen, LOOKS.peaks, depth));
  placed(pen, { scale: 1.6 }, () =>
    drawFloor(pen, LOOKS.peaks.floor, { x: -10, y: 350, width: size.width }, 0),
  );
  placed(
    pen,
    {
      x: size.width * (wide ? 0.76 : 0.5),
      y: wide ? 400 : 490,
      scale: wide ? 4.6 : 4.1,
      angle: -0.14,
    },
    () => {
      glow(pen, ORIGIN, 100, PALETTE.ember, 0.8);
      drawHoopHalf(pen, HOOP, false, 0);
      glow(pen, { x: 4, y: -26 }, 52, '#fff0a0', 0.95);
      placed(pen, { x: 22, y: -16, angle: 0.42, scale: 0.98 }, () =>
        drawPhoenix(pen, { growth: 3, wing: -0.25, sway: 0 }),
      );
      drawHoopHalf(pen, HOOP, true, 0);
    },
  );
  const title = wide ? { x: size.width * 0.25, y: 170 } : { x: 300, y: 60 };
  const lettering = { edge: '#250a3d', angle: -0.04 };
  headline(pen, 'RINGS OF', title, { ...lettering, size: wide ? 100 : 80, color: '#ffe9c9' });
  headline(
    pen,
    'FLAMES',
    { x: title.x, y: title.y + (wide ? 125 : 100) },
    { ...lettering, size: wide ? 145 : 130, color: '#ff9a1f' },
  );
};
