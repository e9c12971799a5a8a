/** What the storybook's figures share. Each figure fits within 36 units of the origin. */
import { eye } from '../drawing/motifs';
import type { Paint } from '../drawing/paints';
import {
  alive,
  type Art,
  block,
  egg,
  mirrored,
  path,
  printed,
  put,
  type Shape,
  stroke,
} from '../drawing/shapes';

/** The art and its reflection, across the figure's own middle. */
export const both = (...art: Art[]): Art => mirrored(art, 0);

export const SMILE = stroke('M-3 0Q0 3.4 3 0', 0.8);

export function eyes(y: number, apart: number, scale = 1): Art {
  return alive(
    'blink',
    0,
    y,
    [-apart, apart].map((x) => put(eye(), x, y, scale)),
  );
}

export function cheeks(y: number, apart: number): Art {
  return both(printed(egg('blush', apart, y, 2.6, 1.7)));
}

export function face(x: number, y: number, scale = 1): Art {
  return put([cheeks(3.5, 10), eyes(0, 6), put(SMILE, 0, 3.5)], x, y, scale);
}

/** A nose, and the two curls of a mouth under it. */
export function snout(y: number, nose: Paint = 'night'): Art {
  const tip = printed(path(nose, 'M-2.4-1Q0-2.2 2.4-1Q1.5 1.6 0 1.6Q-1.5 1.6-2.4-1'));
  return put([both(stroke('M0 1Q0.6 5.4 4 3.4', 0.75)), tip], 0, y);
}

export function whiskers(y: number): Art {
  return put(both(stroke('M12 0L19-1.5', 0.5), stroke('M12 2L19 3', 0.5)), 0, y);
}

/** The body of an animal that sits up and waves. */
export function seated(fur: Paint, belly: Paint, limbs: Paint = fur): Art {
  return [
    alive('sway', 9, 7, path(limbs, 'M8 5Q16 5 19 0Q24-3 25 3Q23 12 11 14')),
    path(fur, 'M-9 0C-20 14-17 32 0 32C17 32 20 14 9 0'),
    egg(belly, 0, 20, 8.5, 9.5),
    path(limbs, 'M-10 5Q-19 10-17 19Q-14 23-10 19Q-8 13-7 9'),
    both(egg(limbs, 12, 30, 7, 5), egg(belly, 12.5, 30.3, 3.2, 2.4)),
  ];
}

export function head(fur: Paint): Shape {
  return path(fur, 'M0-27C13-27 19-17 19-9C19 1 9 5 0 5C-9 5-19 1-19-9C-19-17-13-27 0-27');
}

/** Four legs, for an animal that faces right. */
export function legs(fur: Paint, hoof: Paint, places: readonly number[], width = 6): Art {
  return places.map((x) => [
    block(fur, x, 12, width, 19),
    path(hoof, `M${x} 30L${x + width} 30L${x + width + 0.6} 34L${x - 0.6} 34`),
  ]);
}
