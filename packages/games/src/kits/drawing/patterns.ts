/** Ways to cut one shape into many patches. */
import { at, clamp, createRng, DEGREE, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import type { Paint } from './paints';
import { type Art, egg, flatten, type Shape } from './shapes';

export const inTurn = (paints: readonly Paint[], index: number): Paint =>
  at(paints, index % paints.length);

/** The part of a polygon that lies behind a line, seen along the line's `normal`. */
function behind(points: readonly Vec[], origin: Vec, normal: Vec): Vec[] {
  const heightOf = ({ x, y }: Vec): number => (x - origin.x) * normal.x + (y - origin.y) * normal.y;
  const kept: Vec[] = [];
  points.forEach((from, index) => {
    const to = at(points, (index + 1) % points.length);
    const [start, end] = [heightOf(from), heightOf(to)];
    if (start <= 0) kept.push(from);
    if (start <= 0 !== end <= 0) kept.push(vec.mix(from, to, start / (start - end)));
  });
  return kept;
}

function spanOf({ points }: Shape, direction: Vec): [from: number, to: number] {
  const reaches = points.map((point) => vec.dot(point, direction));
  return [Math.min(...reaches), Math.max(...reaches)];
}

/** The base, and as much of each mark as lies on it. Marks must be convex and run clockwise. */
export function marked(base: Shape, ...marks: Art[]): Shape[] {
  const cut = ({ paint, points: edge }: Shape): Shape => ({
    paint,
    points: edge.reduce((points, from, index) => {
      const to = at(edge, (index + 1) % edge.length);
      return behind(points, from, { x: to.y - from.y, y: from.x - to.x });
    }, base.points),
  });
  return [base, ...flatten(marks).map(cut)];
}

/** Bands that follow one another downwards, or in the direction of `degrees`. */
export function stripes(
  base: Shape,
  others: readonly Paint[],
  count: number,
  degrees = 90,
): Shape[] {
  const onward = vec.fromAngle(degrees * DEGREE);
  const [from, to] = spanOf(base, onward);
  const edge = (band: number): Vec => vec.scale(onward, from + ((to - from) * band) / count);
  return range(count).map((band) => ({
    paint: inTurn([base.paint, ...others], band),
    points: behind(behind(base.points, edge(band + 1), onward), edge(band), vec.scale(onward, -1)),
  }));
}

export function checks(base: Shape, other: Paint, columns: number, rows: number, degrees = 0): Art {
  return stripes(base, [other], rows, degrees + 90).map((row) =>
    stripes(row, [row.paint === other ? base.paint : other], columns, degrees),
  );
}

export function wedges(
  base: Shape,
  others: readonly Paint[],
  x: number,
  y: number,
  count: number,
): Shape[] {
  const edge = (step: number, side: number): Vec => vec.fromAngle((step / count + side / 4) * TAU);
  return range(count).map((step) => ({
    paint: inTurn([base.paint, ...others], step),
    points: behind(behind(base.points, { x, y }, edge(step, -1)), { x, y }, edge(step + 1, 1)),
  }));
}

/** Rows of scales or feathers, each hanging over the row below. */
export function scales(base: Shape, paints: readonly Paint[], radius: number): Shape[] {
  const [left, right] = spanOf(base, { x: 1, y: 0 });
  const [top, bottom] = spanOf(base, { x: 0, y: 1 });
  const half = Math.ceil((right - left) / radius / 4);
  const rowOf = (row: number): Shape[] =>
    range(2 * half + 1 + (row % 2)).map((place) => {
      const x = (left + right) / 2 + radius * (2 * (place - half) - (row % 2));
      return egg(inTurn(paints, row), x, top + 1.3 * radius * row, radius, radius * 1.2);
    });
  return marked(
    base,
    range(Math.ceil((bottom - top) / radius / 1.3))
      .map(rowOf)
      .toReversed(),
  );
}

/** Stained glass, whose paints run from the base's own at the top to the last at the bottom. */
export function mosaic(base: Shape, others: readonly Paint[], pitch: number): Shape[] {
  const rng = createRng(Math.round(10 * pitch));
  const paints = [base.paint, ...others];
  const [left, right] = spanOf(base, { x: 1, y: 0 });
  const [top, bottom] = spanOf(base, { x: 0, y: 1 });
  const stray = (): number => (rng.next() - 0.5) * 0.55;
  const seeds = range(Math.ceil((bottom - top) / pitch)).flatMap((row) =>
    range(Math.ceil((right - left) / pitch + 0.5)).map((column) => ({
      x: left + pitch * (column + (row % 2) / 2 + stray()),
      y: top + pitch * (row + 0.5 + stray()),
    })),
  );
  return seeds.map((seed) => {
    const shade = Math.floor((paints.length * (seed.y - top)) / (bottom - top) + 1.8 * stray());
    const neighbours = seeds.filter(
      (other) => other !== seed && vec.distance(other, seed) < 2.6 * pitch,
    );
    return {
      paint: at(paints, clamp(shade, 0, paints.length - 1)),
      points: neighbours.reduce(
        (points, other) => behind(points, vec.mix(seed, other, 0.5), vec.subtract(other, seed)),
        base.points,
      ),
    };
  });
}
