/** Where two hulls touch, or soon could. */
import { at, clamp, minBy, range, type Vec, vec } from '../rules';
import { cornerAfter, gapTo, type Hull, outermostEdge } from './hulls';

export interface Spot extends Vec {
  /** Below zero they overlap. */
  gap: number;
}

export interface Touch {
  /** From the first hull towards the second. */
  normal: Vec;
  spots: Spot[];
}

/** The first hull's edge wins a near tie, or the choice would flicker in a stack. */
const TIE = 0.02;

function reversed({ normal, spots }: Touch): Touch {
  return { normal: vec.scale(normal, -1), spots: spots.toReversed() };
}

/** Halfway between the two skins, from a corner of the hull that `normal` points at. */
function spotBefore(corner: Vec, radius: number, normal: Vec, gap: number): Spot {
  const back = radius + gap / 2;
  return { x: corner.x - normal.x * back, y: corner.y - normal.y * back, gap };
}

function touchCorner(hull: Hull, corner: Vec, radius: number): Touch {
  const { gap, normal } = gapTo(hull, corner);
  return { normal, spots: [spotBefore(corner, radius, normal, gap - radius)] };
}

function offsetOf(point: Vec, start: Vec, way: Vec): number {
  return (point.x - start.x) * way.x + (point.y - start.y) * way.y;
}

/** Clips the other hull's most opposed edge to the width of this one. */
function touchEdge(hull: Hull, edge: number, other: Hull): Touch {
  const normal = at(hull.normals, edge);
  const start = at(hull.corners, edge);
  const along = { x: -normal.y, y: normal.x };
  const width = offsetOf(cornerAfter(hull, edge), start, along);
  const opposed =
    minBy(range(other.normals.length), (index) => vec.dot(at(other.normals, index), normal)) ?? 0;
  const low = cornerAfter(other, opposed);
  const high = at(other.corners, opposed);
  const lowOffset = offsetOf(low, start, along);
  const highOffset = offsetOf(high, start, along);
  if (highOffset <= 0) return touchCorner(hull, high, other.radius);
  if (lowOffset >= width) return touchCorner(hull, low, other.radius);

  const span = highOffset - lowOffset;
  const shares = span > 1e-9 ? [-lowOffset / span, (width - lowOffset) / span] : [0, 1];
  const spots = shares.map((share) => {
    const point = vec.mix(low, high, clamp(share, 0, 1));
    const gap = offsetOf(point, start, normal) - hull.radius - other.radius;
    return spotBefore(point, other.radius, normal, gap);
  });
  return { normal, spots };
}

/** Nothing when they are sure to be more than `margin` apart. */
export function touchOf(first: Hull, second: Hull, margin: number): Touch | undefined {
  if (second.normals.length === 0) return touchCorner(first, at(second.corners, 0), second.radius);
  if (first.normals.length === 0) {
    return reversed(touchCorner(second, at(first.corners, 0), first.radius));
  }
  const ours = outermostEdge(first, second.corners);
  const theirs = outermostEdge(second, first.corners);
  if (Math.max(ours.gap, theirs.gap) - first.radius - second.radius > margin) return undefined;
  return theirs.gap > ours.gap + TIE
    ? reversed(touchEdge(second, theirs.edge, first))
    : touchEdge(first, ours.edge, second);
}
