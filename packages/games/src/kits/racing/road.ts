/** A lap's centre line, and places measured from it. Lengths are in metres. */
import { at, lerp, range, sum, vec, type Vec, wrapAngle } from '@playloft/engine/rules';

const STEP = 3;
/** Three passes of a moving average this many steps each way turn a square corner into a bend. */
const ROUNDING_STEPS = 8;
const ROUNDING_PASSES = 3;

export interface Mark extends Vec {
  angle: number;
  forward: Vec;
  /** Radians to the metre. Above zero it turns right. */
  bend: number;
}

export interface Road {
  /** Evenly spaced from the start line. */
  marks: readonly Mark[];
  step: number;
  length: number;
}

export interface Place {
  along: number;
  /** To the right of the centre line. */
  side: number;
}

export function wrapped(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}

export function around<Item>(loop: readonly Item[], index: number): Item {
  return at(loop, wrapped(index, loop.length));
}

function evenlySpaced(loop: readonly Vec[]): { points: Vec[]; step: number } {
  const legs = loop.map((point, index) => vec.distance(point, around(loop, index + 1)));
  const count = Math.round(sum(legs) / STEP);
  const step = sum(legs) / count;
  let leg = 0;
  let passed = 0;
  const points = range(count).map((index) => {
    while (passed + at(legs, leg) < index * step) {
      passed += at(legs, leg);
      leg += 1;
    }
    return vec.mix(at(loop, leg), around(loop, leg + 1), (index * step - passed) / at(legs, leg));
  });
  return { points, step };
}

function rounded(loop: readonly Vec[]): Vec[] {
  const window = range(2 * ROUNDING_STEPS + 1);
  return loop.map((_, index) => {
    const near = window.map((offset) => around(loop, index + offset - ROUNDING_STEPS));
    return vec.scale(near.reduce(vec.add), 1 / window.length);
  });
}

export function layRoad(corners: string): Road {
  const outline = corners.split(' ').map((corner) => {
    const tens = corner.split(',').map(Number);
    return { x: 10 * at(tens, 0), y: 10 * at(tens, 1) };
  });
  const start = vec.mix(at(outline, 0), at(outline, 1), 0.4);
  const sharp = evenlySpaced([start, ...outline.slice(1), at(outline, 0)]).points;
  const { points, step } = evenlySpaced(range(ROUNDING_PASSES).reduce(rounded, sharp));
  const angles = points.map((_, index) =>
    vec.angleOf(vec.subtract(around(points, index + 1), around(points, index - 1))),
  );
  const marks = points.map(({ x, y }, index) => {
    const turned = wrapAngle(around(angles, index + 1) - around(angles, index - 1));
    const angle = at(angles, index);
    return { x, y, angle, forward: vec.fromAngle(angle), bend: turned / (2 * step) };
  });
  return { marks, step, length: step * marks.length };
}

export function markAt({ marks, step }: Road, along: number): Mark {
  return around(marks, Math.round(along / step));
}

/** The point at a place, and the road's direction there. */
export function pointAt({ marks, step }: Road, along: number, side = 0): Vec & { angle: number } {
  const index = Math.floor(along / step);
  const share = along / step - index;
  const [from, to] = [around(marks, index), around(marks, index + 1)];
  const angle = from.angle + share * wrapAngle(to.angle - from.angle);
  const offset = vec.scale(vec.mix(from.forward, to.forward, share), side);
  return {
    x: lerp(from.x, to.x, share) - offset.y,
    y: lerp(from.y, to.y, share) + offset.x,
    angle,
  };
}

function squaredGap(mark: Mark, x: number, y: number): number {
  return (mark.x - x) * (mark.x - x) + (mark.y - y) * (mark.y - y);
}

/** The place of a point on the stretch of road that `near` is on. */
export function placeOf(road: Road, point: Vec, near: number): Place {
  const { marks, step } = road;
  const { x, y } = point;
  let index = Math.round(near / step);
  while (squaredGap(around(marks, index + 1), x, y) < squaredGap(around(marks, index), x, y))
    index += 1;
  while (squaredGap(around(marks, index - 1), x, y) < squaredGap(around(marks, index), x, y))
    index -= 1;

  const mark = around(marks, index);
  const { forward } = mark;
  const offset = { x: x - mark.x, y: y - mark.y };
  const side = vec.cross(forward, offset);
  // The inside of a bend is shorter than its centre line.
  const ahead = vec.dot(forward, offset) / Math.max(0.3, 1 - side * mark.bend);
  return { along: wrapped(index * step + ahead, road.length), side };
}

/** How far `to` lies ahead of `from`, by the shorter way round. */
export function gapAlong({ length }: Road, from: number, to: number): number {
  return wrapped(to - from + length / 2, length) - length / 2;
}

/** The average bend of a stretch. */
export function bendOver(road: Road, from: number, metres: number): number {
  return wrapAngle(markAt(road, from + metres).angle - markAt(road, from).angle) / metres;
}
