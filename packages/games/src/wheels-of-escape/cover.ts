import { createRng, range } from '@playloft/engine/rules';
import {
  type Cover,
  disc,
  fade,
  glow,
  headline,
  type Pen,
  placed,
  shape,
} from '@playloft/engine/stage';
import { drawCar } from '../kits/cars/view/car';
import { drawFireball, drawLoot, drawNitroFlame, GETAWAY_LIVERIES, LIVERIES } from './view/art';
import { drawRock, drawSand, PALETTE } from './view/desert';
import { drawCactus } from './view/lands';

const TRACKS = 'M-16 3Q-7 3-1.6-.2M-16 4.6Q-7 4.6-.8 1.6';

/** In metres, around the getaway car. */
function drawChase(pen: Pen): void {
  const rng = createRng(5);
  placed(pen, { x: -24, y: -24 }, () => drawSand(pen));
  shape(pen, TRACKS, { stroke: PALETTE.shade, width: 0.5 });
  placed(pen, { x: 6.2, y: -4.6, scale: 2 }, () => drawRock(pen, 1));
  placed(pen, { x: 5.6, y: 3.6, scale: 0.8 }, () => drawCactus(pen));
  for (const puff of range(26)) {
    const spot = { x: -2.4 - puff * 0.25, y: 1.5 + Math.sqrt(puff) * 0.35 + rng.range(-0.7, 0.7) };
    disc(pen, spot, rng.range(0.35, 0.9), fade(puff % 2 ? '#fff3d1' : '#ffe3a0', 0.85));
  }
  glow(pen, { x: -3, y: -3.4 }, 6, '#ff6a1f', 0.7);
  placed(pen, { x: -2.8, y: -3.6, scale: 2.9 }, () => drawFireball(pen, 0.33));
  drawCar(pen, { x: -5, y: -1.9, angle: -0.5 }, LIVERIES.patrol);
  drawCar(pen, { x: -0.3, y: -4.5, angle: 2.6 }, LIVERIES.patrol);
  placed(pen, { x: 1, y: -0.2, scale: 1.5 }, () => {
    placed(pen, { angle: -0.55 }, () => drawNitroFlame(pen, -1));
    drawCar(pen, { x: 0, y: 0, angle: -0.55, wheelAngle: 0.5 }, GETAWAY_LIVERIES.rod);
  });
  placed(pen, { x: 5.4, y: -2, scale: 0.7 }, () => drawLoot(pen, 'gold'));
}

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const scene = wide ? { x: size.width * 0.72, y: 385, scale: 54 } : { x: 315, y: 272, scale: 41 };
  placed(pen, scene, () => drawChase(pen));
  const title = wide ? { x: 295, y: 95 } : { x: 300, y: 418 };
  const lettering = { edge: PALETTE.ink, angle: -0.08 };
  headline(pen, 'WHEELS OF', title, { ...lettering, size: 74, color: '#ffffff' });
  headline(
    pen,
    'ESCAPE',
    { x: title.x, y: title.y + 92 },
    { ...lettering, size: 136, color: '#ff3b4e' },
  );
};
