import { range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  disc,
  glow,
  ORIGIN,
  type Pen,
  placed,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, mirrored, outlined } from '../../kits/arcade/view/toon';

export const BANDS = ['#ff4a5a', '#ffa32e', '#ffe94d', '#4fe07a', '#4fb8ff', '#a872ff'];

export function drawStorm(pen: Pen): void {
  shadow(pen, xy(8, 14), 60, 56, 0.4);
  for (const [color, lift, radius] of [
    ['#3d3d66', 2, 20],
    ['#66668f', -1, 18],
    ['#8787b0', -5, 12],
  ] as const) {
    for (const puff of range(8))
      disc(
        pen,
        vec.add(vec.fromAngle((puff * TAU) / 8 + 0.3, 29), xy(lift / 2, lift)),
        radius,
        color,
      );
  }
  disc(pen, xy(0, 2), 27, '#72729c');
  mirrored(pen, () => {
    drawEye(pen, xy(11, -2), 6, xy(-0.3, 0.4));
    shape(pen, 'M3-7L19-13', { stroke: INK, width: 3.5 });
  });
  arc(pen, xy(0, 21), 9, [-2.5, -0.64], { stroke: INK, width: 2.5 });
  placed(pen, { x: 24, y: 36 }, () =>
    shape(pen, 'M3-14L-8 2H-1L-4 15 9-3H2z', outlined('#ffe14d', 1.3)),
  );
}

export function drawRainbow(pen: Pen): void {
  glow(pen, ORIGIN, 46, '#ffffff', 0.55);
  BANDS.forEach((color, band) =>
    arc(pen, xy(0, 12), 31 - band * 3.2, [Math.PI, 0], { stroke: color, width: 3.6 }),
  );
  mirrored(pen, () => {
    for (const [x, y, radius] of [
      [16, 16, 6],
      [24, 13, 8],
      [32, 16, 6],
    ] as const)
      disc(pen, xy(x, y), radius, '#ffffff');
  });
}
