/** Lines that a designer writes as a few points, and a game follows as a curve. */
import { at, type Vec, vec } from '@playloft/engine/rules';

/** Reads `'10,20 30,40'`. */
export function pointsIn(pairs: string): Vec[] {
  return pairs.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
}

/** Cuts every corner, again and again. The two ends stay where they are. */
export function smoothed(points: readonly Vec[], times = 3): Vec[] {
  if (times === 0) return [...points];
  const cuts = points
    .slice(1)
    .flatMap((to, index) => [0.25, 0.75].map((share) => vec.mix(at(points, index), to, share)));
  return smoothed([at(points, 0), ...cuts.slice(1, -1), at(points, points.length - 1)], times - 1);
}

/** Points along the same line from its start, each `gap` from the last. */
export function spaced(points: readonly Vec[], gap: number): Vec[] {
  const marks = [at(points, 0)];
  let owed = gap;
  for (const [index, to] of points.slice(1).entries()) {
    const from = at(points, index);
    const length = vec.distance(from, to);
    for (; owed <= length; owed += gap) marks.push(vec.mix(from, to, owed / length));
    owed -= length;
  }
  return marks;
}
