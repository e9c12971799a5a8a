import { vec, type Vec } from '@playloft/engine/rules';
import { line, type Pen, text, xy } from '@playloft/engine/stage';
import type { Fraction } from '../fractions';

/** One number over another, or a whole number as it is. `size` is a whole number's. */
export function drawFraction(
  pen: Pen,
  [top, bottom]: Fraction,
  centre: Vec,
  size: number,
  color: string,
): void {
  if (bottom === 1)
    return text(pen, String(top), centre, { size, color, weight: 700, maxWidth: 1.5 * size });
  const style = { size: 0.62 * size, color, weight: 700 };
  text(pen, String(top), vec.add(centre, xy(0, -0.36 * size)), style);
  text(pen, String(bottom), vec.add(centre, xy(0, 0.42 * size)), style);
  line(
    pen,
    [-1, 1].map((side) => vec.add(centre, xy(0.36 * size * side, 0))),
    color,
    size / 14,
  );
}
