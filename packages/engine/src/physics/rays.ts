/** Questions about a space: what lies at a point, and what a line meets first. */
import { at, minBy, type Vec, vec } from '../rules';
import type { Body } from './body';
import { cornerAfter, gapTo, type Hull, hullsOf } from './hulls';

export interface RayHit<Tag = unknown> {
  body: Body<Tag>;
  point: Vec;
  normal: Vec;
  /** How much of the line lies before it. */
  share: number;
}

type Entry = Pick<RayHit, 'normal' | 'share'>;

export function bodiesAt<Tag>(bodies: readonly Body<Tag>[], point: Vec, within = 0): Body<Tag>[] {
  return bodies.filter(
    (body) =>
      vec.distance(body, point) <= body.reach + within &&
      hullsOf(body).some((hull) => gapTo(hull, point).gap <= within),
  );
}

function entriesByEdges(hull: Hull, from: Vec, way: Vec): Entry[] {
  return hull.normals.flatMap((normal, edge) => {
    const start = at(hull.corners, edge);
    const closing = -vec.dot(way, normal);
    const share = (vec.dot(vec.subtract(from, start), normal) - hull.radius) / closing;
    const side = vec.subtract(cornerAfter(hull, edge), start);
    const along = vec.dot(vec.subtract(vec.add(from, vec.scale(way, share)), start), side);
    return closing > 0 && along >= 0 && along <= vec.dot(side, side) ? { normal, share } : [];
  });
}

function entriesByCorners({ corners, radius }: Hull, from: Vec, way: Vec): Entry[] {
  return corners.flatMap((corner) => {
    const offset = vec.subtract(from, corner);
    const [a, b] = [vec.dot(way, way), vec.dot(offset, way)];
    const discriminant = b * b - a * (vec.dot(offset, offset) - radius * radius);
    if (radius === 0 || discriminant <= 0) return [];
    const share = (-b - Math.sqrt(discriminant)) / a;
    return { normal: vec.normalize(vec.add(offset, vec.scale(way, share))), share };
  });
}

/** The first of the bodies that the line enters. */
export function castRay<Tag>(
  bodies: readonly Body<Tag>[],
  from: Vec,
  to: Vec,
): RayHit<Tag> | undefined {
  const way = vec.subtract(to, from);
  const hits = bodies
    .filter((body) => vec.distance(body, vec.nearestOnSegment(body, from, to)) <= body.reach)
    .flatMap((body) =>
      hullsOf(body)
        .flatMap((hull) => [
          ...entriesByEdges(hull, from, way),
          ...entriesByCorners(hull, from, way),
        ])
        .filter(({ share }) => share >= 0 && share <= 1)
        .map((entry) => ({ ...entry, body, point: vec.mix(from, to, entry.share) })),
    );
  return minBy(hits, ({ share }) => share);
}
