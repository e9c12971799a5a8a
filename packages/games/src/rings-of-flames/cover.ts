import { range } from '@playloft/engine/rules';
import { type Cover, glow, headline, ORIGIN, placed } from '@playloft/engine/stage';
import { drawHoopHalf, drawLava, drawPhoenix, drawRidge, drawSky, PALETTE } from './view/art';

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  drawSky(pen, size);
  for (const depth of range(2))
    placed(pen, { y: size.height, scale: 1.7 }, () => drawRidge(pen, depth));
  placed(pen, { scale: 1.6 }, () => drawLava(pen, -10, size.width, 350, 0));
  placed(
    pen,
    {
      x: size.width * (wide ? 0.73 : 0.5),
      y: wide ? 400 : 480,
      scale: wide ? 4.6 : 4.1,
      angle: -0.14,
    },
    () => {
      glow(pen, ORIGIN, 100, PALETTE.ember, 0.8);
      drawHoopHalf(pen, 54, false, 0);
      glow(pen, { x: 4, y: -26 }, 52, '#fff0a0', 0.95);
      placed(pen, { x: 6, y: -24, angle: 0.45, scale: 1.45 }, () => drawPhoenix(pen, 0.15));
      drawHoopHalf(pen, 54, true, 0);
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
