/** The outlined, top-left-lit look of the action games' characters and props. */
import { vec, type Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Paint,
  type Pen,
  placed,
  star,
} from '@playloft/engine/stage';

export const INK = '#251a3f';

/** A colour with a highlight and a darker edge, for a part that lies within `reach` of `centre`. */
export function lit(
  pen: Pen,
  color: string,
  reach: number,
  width = reach / 12,
  centre: Vec = ORIGIN,
): Paint {
  const slant = { x: reach * 0.55, y: reach * 0.9 };
  const stops = [lighten(color, 0.42), color, darken(color, 0.28)];
  const fill = linear(pen, vec.subtract(centre, slant), vec.add(centre, slant), stops);
  return { fill, stroke: darken(color, 0.68), width };
}

export function outlined(color: string, width: number): Paint {
  return { fill: color, stroke: darken(color, 0.68), width };
}

/** An arm, a leg or a strut. */
export function drawLimb(pen: Pen, joints: readonly Vec[], color: string, width: number): void {
  line(pen, joints, darken(color, 0.68), width * 1.32);
  line(pen, joints, color, width);
}

/** `gaze` is at most 1 long. */
export function drawEye(pen: Pen, centre: Vec, radius: number, gaze: Vec = ORIGIN): void {
  oval(pen, centre, radius, radius * 1.15, { fill: '#ffffff', stroke: INK, width: radius * 0.2 });
  const pupil = vec.add(centre, vec.scale(gaze, radius * 0.38));
  disc(pen, pupil, radius * 0.58, INK);
  disc(pen, { x: pupil.x - radius * 0.2, y: pupil.y - radius * 0.24 }, radius * 0.2, '#ffffff');
}

/** Paints the right half of something, then its mirror image. */
export function mirrored(pen: Pen, paint: (side: number) => void): void {
  for (const side of [1, -1]) placed(pen, { scale: { x: side, y: 1 } }, () => paint(side));
}

/** A gold coin of radius 14. */
export function drawCoin(pen: Pen): void {
  disc(pen, ORIGIN, 14, lit(pen, '#ffc21f', 14, 1.8));
  disc(pen, ORIGIN, 10, { stroke: '#d98a0b', width: 1.4 });
  star(pen, ORIGIN, 7, '#fff3b0');
}
