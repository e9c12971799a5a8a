/** The shapes that jars are blown in. Every floor slopes to the neck, so that no ball stays behind. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';

/** The right half from top to bottom, in tenths of the jar's radius, and how round its corners are. */
const FORMS = {
  globe: ['4,-10 10,-4 10,4 4,10', 9],
  heart: ['0,-5 3,-11 12,-10 12,0 2,11', 9],
  cone: ['3,-11 7,-9 7,-5 11,-3 7,0 2,11', 2.5],
  jar: ['5,-10 5,-7.5 9,-6 9,6 3,10', 2],
  hourglass: ['8,-10 8,-6 2,0 8,4 7,7 2,10', 2.5],
  cat: ['4,-7 9,-12 9,-4 12,3 4,10', 3],
  shell: ['2,-11 4,-8 8,-9 8,-5 13,-4 10,2 3,10', 3],
  fish: ['0,-9 8,-13 3,-6 9,-1 9,6 3,10', 3],
  drop: ['0,-13 10,0 9,7 3,10', 6],
  star: ['0,-7 8,-12 7,-3 13,2 5,6 2,11', 1.5],
  urn: ['8,-11 4,-7 10,-4 10,3 3,10', 3],
  pyramid: ['0,-12 12,5 3,10', 1],
  gem: ['6,-9 11,-3 2,10', 0.8],
  crystal: ['0,-11 9.5,-5.5 9.5,5.5 0,11', 1],
  fir: ['0,-13 7,-5 4,-3 11,5 3,10', 1],
  snowman: ['3,-12 6,-9 6,-5 3,-2.5 9,0 9,7 3,10', 9],
  rocket: ['0,-13 6,-7 6,1 10,6 3,10', 2],
  saucer: ['3,-9 6,-6 6,-3 14,1 3,10', 2.5],
} as const;

export type Form = keyof typeof FORMS;
export const isForm = (word: string): word is Form => word in FORMS;

const CURVE_STEPS = 4;

/** The same line with each inner corner turned into a curve that begins within `reach` of it. */
export function rounded(points: readonly Vec[], reach: number): Vec[] {
  return points.flatMap((corner, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [corner];
    const toward = (other: Vec): Vec =>
      vec.mix(corner, other, Math.min(0.5, reach / (vec.distance(corner, other) || 1)));
    return range(CURVE_STEPS + 1).map((step) => {
      const share = step / CURVE_STEPS;
      const entering = vec.mix(toward(before), corner, share);
      return vec.mix(entering, vec.mix(corner, toward(after), share), share);
    });
  });
}

/** Clockwise from the top. */
export function outlineOf(form: Form, centre: Vec, radius: number): Vec[] {
  const [profile, roundness] = FORMS[form];
  const right = profile.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
  const left = right.filter(({ x }) => x > 0).map(({ x, y }) => ({ x: -x, y }));
  const corners = [...right, ...left.toReversed()];
  const closed = [at(corners, corners.length - 1), ...corners, at(corners, 0)];
  return rounded(closed, roundness)
    .slice(1, -1)
    .map((point) => vec.add(centre, vec.scale(point, radius / 10)));
}

/** Where an outline's edges cross a height, from left to right. */
export function crossingsOf(outline: readonly Vec[], y: number): number[] {
  const crossings: number[] = [];
  outline.forEach((from, index) => {
    const to = at(outline, (index + 1) % outline.length);
    if (from.y > y === to.y > y) return;
    crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
  });
  return crossings.sort((first, second) => first - second);
}
