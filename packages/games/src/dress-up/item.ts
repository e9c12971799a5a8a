/**
 * An item is a list of shapes, drawn round the doll's neck, with her feet at 47. Each shape is its
 * marks, a colon and path data. The marks are a colour, then perhaps `=` for a mirrored pair, `<`
 * for behind the doll, and a digit for a line of that width in halves.
 *
 * `m` is the chosen colour, `d` and `l` a darker and a lighter shade of it, and `w`, `k`, `g`, `r`,
 * `e` and `b` are white, ink, gold, red, green and brown.
 */
import { range, TAU, vec } from '@playloft/engine/rules';
import type { Setting } from '../kits/storybook/settings';

export interface Item {
  name: string;
  /** The scene that it is made for. */
  suits: Setting | undefined;
  shapes: string[];
}

export function item(name: string, suits: Setting | undefined, ...shapes: string[]): Item {
  return { name, suits, shapes };
}

export function round(marks: string, x: number, y: number, across: number, down = across): string {
  return `${marks}:M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export function twinkle(marks: string, x: number, y: number, radius: number): string {
  const corners = range(10).map((corner) =>
    vec.add({ x, y }, vec.fromAngle(((corner - 2.5) * TAU) / 10, corner % 2 ? radius / 2 : radius)),
  );
  return `${marks}:M${corners.map((corner) => `${corner.x.toFixed(1)} ${corner.y.toFixed(1)}`).join(' ')}z`;
}
