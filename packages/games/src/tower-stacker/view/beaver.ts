import {
  box,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const FUR = '#a86a3c';

/** The builder stands on the origin, 56 units tall. `cheer` raises his arms, from 0 to 1. */
export function drawBeaver(pen: Pen, cheer: number): void {
  shadow(pen, xy(2, 0), 18, 6, 0.3);
  placed(pen, { x: 17, y: -10, angle: 0.8 }, () => {
    oval(pen, ORIGIN, 7, 13, outlined('#6b4226', 1.4));
    shape(pen, 'M-5-5l10 5M-5 1l10 5M5-5L-5 0M5 1L-5 6', { stroke: '#45260f', width: 0.8 });
  });
  mirrored(pen, () => {
    oval(pen, xy(7, -1), 6, 3.2, outlined('#6b4226', 1.3));
    drawLimb(pen, [xy(10, -20), xy(19, -13 - 20 * cheer)], FUR, 5);
  });
  oval(pen, xy(0, -14), 13, 13.5, lit(pen, '#3f7fe0', 16, 1.5, xy(0, -14)));
  box(pen, rectAround(xy(0, -12), 9, 6), 2, '#2a5cb0');
  placed(pen, { y: -33 }, () => {
    mirrored(pen, () => disc(pen, xy(14, -5), 4, outlined(FUR, 1.3)));
    oval(pen, ORIGIN, 15, 13, lit(pen, FUR, 16, 1.5));
    box(pen, rect(-3.6, 6, 7.2, 7), 1.5, outlined('#ffffff', 1));
    mirrored(pen, () => oval(pen, xy(4, 5), 5, 3.6, '#f2d3a7'));
    for (const side of [-1, 1])
      drawEye(pen, xy(6 * side, -2), 3.2, xy(0, cheer > 0.5 ? -0.5 : 0.6));
    oval(pen, xy(0, 2.5), 3, 2.1, INK);
    shape(pen, 'M-18-7h3q1-15 15-15t15 15h3v3h-36z', lit(pen, '#ffc21f', 14, 1.5, xy(0, -12)));
    shape(pen, 'M0-21v9', { stroke: '#e0900b', width: 3 });
  });
}
