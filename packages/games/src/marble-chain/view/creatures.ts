/** The octopus, the crab and the eel, each drawn round the origin. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  darken,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  xy,
} from '@playloft/engine/stage';
import { pointsIn } from '../../kits/arcade/curves';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export const SKINS: Record<string, string> = { olly: '#ff8a5c', inka: '#9a72f0', dot: '#ff7bb8' };

export function drawArm(pen: Pen, points: readonly Vec[], skin: string, girth: number): void {
  const widthAt = (index: number): number => girth * (1 - (0.65 * index) / points.length);
  for (const [color, extra] of [
    [darken(skin, 0.65), 3.4],
    [skin, 0],
  ] as const) {
    for (const [index, to] of points.slice(1).entries())
      line(pen, [at(points, index), to], color, widthAt(index) + extra);
  }
  for (const [index, point] of points.entries())
    if (index % 2) disc(pen, point, widthAt(index) / 5, '#fff0e0');
}

export function drawOctopus(pen: Pen, octopus: string, gaze: Vec, timeMs = 0): void {
  const skin = SKINS[octopus] ?? INK;
  mirrored(pen, (side) => {
    for (const root of [-0.25, 0.3, 0.85, 1.35]) {
      const curl = -0.9 + 0.25 * Math.sin(timeMs / 420 + 3 * root + side);
      const points = range(7).map((joint) =>
        vec.add(xy(0, 6), vec.fromAngle(root + curl * (joint / 8) ** 2, 18 + 5.4 * joint)),
      );
      drawArm(pen, points, skin, 14);
    }
  });
  shape(pen, 'M-24 12Q-38-14-24-32Q0-54 24-32Q38-14 24 12Q0 26-24 12z', lit(pen, skin, 40, 2));
  for (const spot of pointsIn('8,-32 18,-23 -3,-26')) disc(pen, spot, 3.2, darken(skin, 0.16));
  arc(pen, xy(0, -14), 22, [3.5, 4.2], { stroke: '#ffffff90', width: 3.4 });
  for (const x of [-12, 12]) drawEye(pen, xy(x, -5), 8, gaze);
  shape(pen, 'M-6 9q6 6 12 0', { stroke: INK, width: 2 });
}

export function drawOctopusPortrait(pen: Pen, octopus: string): void {
  placed(pen, { y: -4, scale: 0.85 }, () => drawOctopus(pen, octopus, ORIGIN));
}

/** It faces up, and scuttles by `stride`. */
export function drawCrab(pen: Pen, stride: number): void {
  mirrored(pen, (side) => {
    for (const y of [-2, 5, 12])
      drawLimb(
        pen,
        [xy(12, y), xy(23, y + 2), xy(27, y + 7 + 3 * side * Math.sin(stride + y))],
        '#e8483a',
        3,
      );
    shape(pen, 'M12-6Q27-12 19-28L15-19L8-25Q4-12 12-6z', outlined('#ff6a4a', 1.6));
  });
  oval(pen, xy(0, 3), 18, 14, lit(pen, '#f0553c', 18, 1.8));
  for (const x of [-6, 6]) drawEye(pen, xy(x, -3), 4.4, xy(0, -1));
}

/** `hunger` opens its jaws, from 0 to 1. */
export function drawEel(pen: Pen, hunger: number): void {
  shape(
    pen,
    'M-48 10L-42-22L-20-44L14-47L40-28L49 4L38 34L8 46L-30 39z',
    lit(pen, '#7a7fa8', 48, 2.4),
  );
  shape(pen, 'M-42-22L-26-16M14-47L10-30M49 4L32 4M-30 39L-20 26', { stroke: '#3f4068', width: 2 });
  disc(pen, ORIGIN, 34, '#0c1230');
  shape(pen, 'M-6-24Q-5-44 6-46Q3-36 8-24z', outlined('#e8d84a', 1.6));
  oval(pen, ORIGIN, 26, 27 + 3 * hunger, lit(pen, '#8fb83a', 28, 2));
  placed(pen, { y: 4, scale: xy(1, 0.45 + 0.75 * hunger) }, () => {
    shape(pen, 'M-20-2Q0-8 20-2Q18 19 0 19Q-18 19-20-2z', outlined('#5a0f2a', 1.6));
    shape(
      pen,
      'M-17-3l3 9l4-10l4 9l6-10l6 10l4-9l4 10l3-9zM-10 17l3-8l4 10h6l4-10l3 8z',
      '#ffffff',
    );
  });
  mirrored(pen, () => {
    drawEye(pen, xy(11, -13), 5.6, xy(-0.4, 0.4));
    shape(pen, 'M4-16L18-22', { stroke: INK, width: 3 });
  });
}
