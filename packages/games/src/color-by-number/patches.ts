/** A picture is a stack of polygons on a sheet 100 units square. Later ones lie on top. */
import { at, cos, PI, range, sin, TAU, vec, type Vec } from '@playloft/engine/rules';

export const PAINTS = {
  red: '#f0435c',
  orange: '#ff9234',
  yellow: '#ffd53d',
  cream: '#fff0c9',
  lime: '#a6e04e',
  green: '#3dbb6c',
  pine: '#1d8560',
  ice: '#c4ecff',
  sky: '#74ccf9',
  blue: '#3383e8',
  navy: '#2c2f7d',
  violet: '#9a62e8',
  pink: '#ff94c2',
  tan: '#e3a868',
  brown: '#94582f',
  grey: '#aeb7d1',
};
export type Paint = keyof typeof PAINTS;

export interface Patch {
  paint: Paint;
  points: Vec[];
}

export const SHEET = 100;

export function poly(paint: Paint, ...numbers: number[]): Patch {
  return {
    paint,
    points: range(numbers.length / 2).map((index) => ({
      x: at(numbers, 2 * index),
      y: at(numbers, 2 * index + 1),
    })),
  };
}

export function block(paint: Paint, x: number, y: number, width: number, height: number): Patch {
  return poly(paint, x, y, x + width, y, x + width, y + height, x, y + height);
}

export function egg(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX): Patch {
  const corners = 24 + Math.round(1.5 * Math.max(radiusX, radiusY));
  const angles = range(corners).map((corner) => (corner * TAU) / corners);
  return {
    paint,
    points: angles.map((angle) => ({ x: x + radiusX * cos(angle), y: y + radiusY * sin(angle) })),
  };
}

/** A polygon with its corners cut three times over, which leaves a smooth curve. */
export function blob(paint: Paint, ...numbers: number[]): Patch {
  const cut = (points: Vec[]): Vec[] =>
    points.flatMap((point, index) =>
      [0.25, 0.75].map((share) => vec.mix(point, at(points, (index + 1) % points.length), share)),
    );
  return { paint, points: cut(cut(cut(poly(paint, ...numbers).points))) };
}

export function spark(paint: Paint, x: number, y: number, radius: number, tips = 5): Patch {
  return {
    paint,
    points: range(2 * tips).map((step) =>
      vec.add(
        { x, y },
        vec.fromAngle((step * PI) / tips - PI / 2, step % 2 ? radius * 0.58 : radius),
      ),
    ),
  };
}

/** Each patch, and its reflection across the middle of the sheet. */
export function mirrored(...patches: Patch[]): Patch[] {
  return patches.flatMap((patch) => [
    patch,
    { ...patch, points: patch.points.map(({ x, y }) => ({ x: SHEET - x, y })) },
  ]);
}

/** Copies of a patch round a centre, taking the paints in turn. */
export function around(
  x: number,
  y: number,
  count: number,
  patch: Patch,
  { also = patch.paint, turn = 0 } = {},
): Patch[] {
  return range(count).map((index) => ({
    paint: index % 2 ? also : patch.paint,
    points: patch.points.map((point) =>
      vec.add({ x, y }, vec.rotate(point, ((index + turn) * TAU) / count)),
    ),
  }));
}

/** A background of twelve wedges. */
export function sunburst(one: Paint, also: Paint, y = 50): Patch[] {
  return around(50, y, 12, poly(one, 0, 0, 120, 0, 120 * cos(TAU / 12), 120 * sin(TAU / 12)), {
    also,
  });
}

/** Everything below a wavy line: hills, water or layers of sky. */
export function wave(paint: Paint, y: number, height = 2, crests = 2): Patch {
  const crest = range(51).map((step) => ({
    x: 2 * step,
    y: y + height * sin((step * crests * TAU) / 50 + y),
  }));
  return { paint, points: [...crest, { x: SHEET, y: SHEET }, { x: 0, y: SHEET }] };
}

export function covers({ points }: Patch, { x, y }: Vec): boolean {
  let inside = false;
  let from = at(points, points.length - 1);
  for (const to of points) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
      inside = !inside;
    from = to;
  }
  return inside;
}
