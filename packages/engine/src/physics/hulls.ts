/** A body's parts as they lie in the space, worked out once for each search for contacts. */
import { at, type Vec, vec } from '../rules';
import type { Body } from './body';

export interface Hull {
  body: Body;
  /** Tells its body's parts apart. */
  part: number;
  corners: Vec[];
  /** Outward, for the edge that starts at each corner. A circle has none. */
  normals: Vec[];
  radius: number;
  /** A box round all that it could reach before the next search. */
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function cornerAfter({ corners }: Hull, index: number): Vec {
  return at(corners, (index + 1) % corners.length);
}

function normalsOf(corners: Vec[]): Vec[] {
  if (corners.length === 1) return [];
  return corners.map((from, index) => {
    const to = at(corners, (index + 1) % corners.length);
    return vec.normalize({ x: to.y - from.y, y: from.x - to.x });
  });
}

export function hullsOf(body: Body, margin = 0): Hull[] {
  const turn = vec.fromAngle(body.angle);
  return body.parts.map(({ corners: local, radius }, part) => {
    const corners = local.map(({ x, y }) => ({
      x: body.x + x * turn.x - y * turn.y,
      y: body.y + x * turn.y + y * turn.x,
    }));
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const { x, y } of corners) {
      left = Math.min(left, x - radius - margin);
      right = Math.max(right, x + radius + margin);
      top = Math.min(top, y - radius - margin);
      bottom = Math.max(bottom, y + radius + margin);
    }
    return { body, part, corners, normals: normalsOf(corners), radius, left, right, top, bottom };
  });
}

/** The edge of `hull` that the nearest of the points lies furthest outside, and how far. */
export function outermostEdge(hull: Hull, points: Vec[]): { edge: number; gap: number } {
  let [edge, gap] = [0, -Infinity];
  hull.normals.forEach((normal, index) => {
    let nearest = Infinity;
    for (const point of points) nearest = Math.min(nearest, vec.dot(normal, point));
    nearest -= vec.dot(normal, at(hull.corners, index));
    if (nearest > gap) [edge, gap] = [index, nearest];
  });
  return { edge, gap };
}

/** How far a point is outside the hull's skin, and which way is out. */
export function gapTo(hull: Hull, point: Vec): { gap: number; normal: Vec } {
  const { edge, gap } = outermostEdge(hull, [point]);
  const facing = hull.normals[edge] ?? { x: 0, y: -1 };
  if (gap < 0 && hull.corners.length > 2) return { gap: gap - hull.radius, normal: facing };
  const nearest = vec.nearestOnSegment(point, at(hull.corners, edge), cornerAfter(hull, edge));
  const away = vec.subtract(point, nearest);
  const distance = vec.length(away);
  const normal = distance > 1e-9 ? vec.scale(away, 1 / distance) : facing;
  return { gap: distance - hull.radius, normal };
}
