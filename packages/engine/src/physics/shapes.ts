/** Every shape is a convex core with a rounded skin: a circle's core is a point, a capsule's a line. */
import { at, PI, sum, type Vec, vec } from '../rules';

export interface Shape {
  /** Clockwise on the screen, around the body's own origin. */
  corners: Vec[];
  radius: number;
}

const ORIGIN = { x: 0, y: 0 };

export function circle(radius: number, centre: Vec = ORIGIN): Shape {
  return { corners: [{ x: centre.x, y: centre.y }], radius };
}

export function capsule(from: Vec, to: Vec, radius: number): Shape {
  if (vec.distance(from, to) === 0) return circle(radius, from);
  return { corners: [from, to].map(({ x, y }) => ({ x, y })), radius };
}

export function box(width: number, height: number, centre: Vec = ORIGIN): Shape {
  const [x, y] = [width / 2, height / 2];
  const corners = [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
  return { corners: corners.map((corner) => vec.add(centre, corner)), radius: 0 };
}

/** The corners may go either way round. A shape with a hollow is made of several. */
export function polygon(corners: readonly Vec[], radius = 0): Shape {
  const turns = corners.map((corner, index) => {
    const next = at(corners, (index + 1) % corners.length);
    const after = at(corners, (index + 2) % corners.length);
    return vec.cross(vec.subtract(next, corner), vec.subtract(after, next));
  });
  const isClockwise = turns.every((turn) => turn > 0);
  if (corners.length < 3 || !(isClockwise || turns.every((turn) => turn < 0))) {
    throw new RangeError('A polygon must be convex, with three corners or more');
  }
  const copies = corners.map(({ x, y }) => ({ x, y }));
  return { corners: isClockwise ? copies : copies.toReversed(), radius };
}

/** A thick line through the points, for ground, walls and what a player draws. */
export function line(points: readonly Vec[], radius: number): Shape[] {
  return points.slice(1).map((to, index) => capsule(at(points, index), to, radius));
}

interface Lump {
  area: number;
  centre: Vec;
  /** The second moment of its area, about its centre. */
  moment: number;
}

/** A disc for the skin's corners, a strip along each edge, and a fan of triangles for the core. */
function lumpsOf({ corners, radius }: Shape): Lump[] {
  const middle = vec.scale(corners.reduce(vec.add), 1 / corners.length);
  const disc = (PI * radius * radius) / corners.length;
  return corners.flatMap((from, index) => {
    const to = at(corners, (index + 1) % corners.length);
    const [a, b] = [vec.subtract(from, middle), vec.subtract(to, middle)];
    const side = vec.distance(from, to);
    const [strip, triangle] = [side * radius, vec.cross(a, b) / 2];
    const spread = vec.dot(a, a) + vec.dot(b, b) + side * side;
    return [
      { area: disc, centre: from, moment: (disc * radius * radius) / 2 },
      {
        area: strip,
        centre: vec.mix(from, to, 0.5),
        moment: (strip * (side * side + 4 * radius * radius)) / 12,
      },
      {
        area: triangle,
        centre: vec.add(middle, vec.scale(vec.add(a, b), 1 / 3)),
        moment: (triangle * spread) / 36,
      },
    ];
  });
}

/** The area of several shapes together, with their centre and their moment about it. */
export function measure(parts: readonly Shape[]): Lump {
  const lumps = parts.flatMap(lumpsOf);
  const area = sum(lumps.map((lump) => lump.area));
  const centre = lumps.map((lump) => vec.scale(lump.centre, lump.area / area)).reduce(vec.add);
  const moments = lumps.map((lump) => {
    const offset = vec.subtract(lump.centre, centre);
    return lump.moment + lump.area * vec.dot(offset, offset);
  });
  return { area, centre, moment: sum(moments) };
}
