/** Boxes that turn in the plane of the stall, and slide straight back from it. Time is in ticks. */
import { clamp, vec, type Vec } from '@playloft/engine/rules';

export type Kind = 'tin' | 'iron' | 'fizzy' | 'gold' | 'plank' | 'shelf';

export interface Body extends Vec {
  id: number;
  kind: Kind;
  half: Vec;
  /** One over its mass, and one over its moment of inertia. */
  lightness: number;
  turnability: number;
  /** What each of its contacts bore a step ago. */
  loads: { key: number; impulse: number }[];
  angle: number;
  velocity: Vec;
  spin: number;
  /** How far it has been knocked back, and how fast it is going that way. */
  depth: number;
  retreat: number;
  /** It has left its shelf, and has been counted. */
  felled: boolean;
}

export interface Touch {
  point: Vec;
  /** From the first body towards the second. */
  normal: Vec;
  overlap: number;
}

/** One over the mass. A shelf cannot be moved. */
export const LIGHTNESS: Record<Kind, number> = {
  tin: 1,
  fizzy: 1,
  gold: 1,
  iron: 0.3,
  plank: 0.9,
  shelf: 0,
};
/** A body this far back is off its shelf, and touches nothing as it falls. */
export const SHELF_DEPTH = 24;

export const isCan = ({ kind }: Body): boolean => kind !== 'plank' && kind !== 'shelf';

/** A body with its two axes worked out. */
export interface Box {
  body: Body;
  across: Vec;
  down: Vec;
  /** How far it reaches from its middle, level and upright. */
  bounds: Vec;
}

export function boxOf(body: Body): Box {
  const across = vec.fromAngle(body.angle);
  const [level, tilted] = [Math.abs(across.x), Math.abs(across.y)];
  const bounds = {
    x: body.half.x * level + body.half.y * tilted,
    y: body.half.x * tilted + body.half.y * level,
  };
  return { body, across, down: { x: -across.y, y: across.x }, bounds };
}

function extentAlong({ body, across, down }: Box, axis: Vec): number {
  return (
    body.half.x * Math.abs(vec.dot(across, axis)) + body.half.y * Math.abs(vec.dot(down, axis))
  );
}

/** The two ends of the side that faces most nearly along `way`. */
function sideFacing({ body, across, down }: Box, way: Vec): [Vec, Vec] {
  const [wide, tall] = [vec.scale(across, body.half.x), vec.scale(down, body.half.y)];
  const [out, along] =
    Math.abs(vec.dot(across, way)) > Math.abs(vec.dot(down, way)) ? [wide, tall] : [tall, wide];
  const middle = vec.add(body, vec.scale(out, Math.sign(vec.dot(out, way))));
  return [vec.add(middle, along), vec.subtract(middle, along)];
}

/** Finds the face with the least overlap, and clips the other box's nearest side to it. */
export function touchesOf(first: Box, second: Box): Touch[] {
  const apart = vec.subtract(second.body, first.body);
  let least = { overlap: Infinity, axis: first.down, owner: first };
  for (const owner of [first, second]) {
    for (const axis of [owner.down, owner.across]) {
      const overlap =
        extentAlong(first, axis) + extentAlong(second, axis) - Math.abs(vec.dot(apart, axis));
      if (overlap < 0) return [];
      if (overlap < least.overlap) least = { overlap, axis, owner };
    }
  }
  const { axis, owner } = least;
  const normal = vec.scale(axis, vec.dot(apart, axis) < 0 ? -1 : 1);
  const outward = vec.scale(normal, owner === first ? 1 : -1);
  const tangent = { x: -axis.y, y: axis.x };
  const [from, to] = sideFacing(owner === first ? second : first, vec.scale(outward, -1));
  const offsetOf = (point: Vec): number => vec.dot(vec.subtract(point, owner.body), tangent);
  const width = extentAlong(owner, tangent);
  return [from, to]
    .map((end) => {
      const share =
        (clamp(offsetOf(end), -width, width) - offsetOf(from)) / (offsetOf(to) - offsetOf(from));
      const point = vec.mix(from, to, share);
      return {
        point,
        normal,
        overlap: extentAlong(owner, outward) - vec.dot(vec.subtract(point, owner.body), outward),
      };
    })
    .filter(({ overlap }) => overlap >= 0);
}

export function nearestPointOf(body: Body, point: Vec): Vec {
  const local = vec.rotate(vec.subtract(point, body), -body.angle);
  const held = {
    x: clamp(local.x, -body.half.x, body.half.x),
    y: clamp(local.y, -body.half.y, body.half.y),
  };
  return vec.add(body, vec.rotate(held, body.angle));
}
