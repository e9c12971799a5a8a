import type { Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { pointsIn } from '../../kits/arcade/curves';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const HATS: Record<string, string> = { red: '#f0443c', green: '#2fb56a', gold: '#ffc21f' };

/** She is about 56 across, round the origin. */
export function drawWalrus(pen: Pen, look: string, gaze: Vec = ORIGIN): void {
  const hide = '#c08a68';
  shadow(pen, xy(2, 23), 28, 8, 0.4);
  mirrored(pen, () =>
    shape(pen, 'M14 10Q32 12 31 24Q18 28 10 22z', outlined(darken(hide, 0.15), 1.6)),
  );
  shape(pen, 'M-23 14Q-26-22 0-22Q26-22 23 14Q20 25 0 25Q-20 25-23 14z', lit(pen, hide, 28, 1.8));
  for (const x of [-9, 9]) drawEye(pen, xy(x, -7), 4.4, gaze);
  mirrored(pen, () => {
    shape(pen, 'M4 8Q4 18 8 26Q11 17 11 7z', outlined('#fffaf0', 1.2));
    oval(pen, xy(7, 5), 8.5, 6.5, outlined('#f0d0b0', 1.3));
    for (const spot of pointsIn('6,5 10,4 9,8')) disc(pen, spot, 0.8, INK);
  });
  oval(pen, ORIGIN, 4.2, 3, INK);
  disc(pen, xy(0, -33), 4.5, outlined('#fffaf0', 1.2));
  shape(pen, 'M-17-17Q-14-31 0-31Q14-31 17-17z', lit(pen, HATS[look] ?? INK, 30, 1.5));
  box(pen, rect(-19, -20, 38, 7), 3.5, outlined('#fffaf0', 1.3));
}

export function drawWalrusPortrait(pen: Pen, look: string): void {
  placed(pen, { y: 7, scale: 1.35 }, () => drawWalrus(pen, look));
}
