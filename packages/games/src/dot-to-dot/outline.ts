/** The outline of a figure, and the dots along it. */
import { at, once, range, vec, type Vec } from '@playloft/engine/rules';
import { encloses } from '../kits/arcade/polygons';
import { put, type Shape } from '../kits/drawing/shapes';
import { FIGURES } from '../kits/storybook/figures';
import { dotCountOf, PICTURES } from './pictures';

export interface Outline {
  /** Clockwise on the sheet, from the top. */
  points: Vec[];
  /** The places of the dots among the points. */
  dots: number[];
}

export const POSE = { x: 50, y: 51, scale: 1.2 };

const STEP = 0.6;
const MOST_STEPS = 3000;

/** Walks along the edge with the figure on its right hand, on a fine grid. */
function traced(parts: readonly Shape[]): Vec[] {
  const isInside = (cell: Vec): boolean =>
    parts.some(({ points }) => encloses(points, vec.scale(cell, STEP)));
  const start = { x: Math.round(POSE.x / STEP), y: 0 };
  while (!isInside(start)) start.y += 1;
  const cells: Vec[] = [];
  let [cell, way] = [start, { x: 1, y: 0 }];
  for (const _ of range(MOST_STEPS)) {
    const left = { x: way.y, y: -way.x };
    const ways = [left, way, vec.scale(left, -1), vec.scale(way, -1)];
    const here = cell;
    way = ways.find((one) => isInside(vec.add(here, one))) ?? way;
    cells.push(vec.scale(cell, STEP));
    cell = vec.add(cell, way);
    if (vec.distance(cell, start) === 0 && cells.length > 100) break;
  }
  return cells;
}

function smoothed(points: readonly Vec[]): Vec[] {
  const around = (index: number): Vec[] =>
    range(5).map((step) => at(points, (index + step) % points.length));
  return points.map((_, index) => vec.scale(around(index).reduce(vec.add), 1 / 5));
}

/** As far from one another as they can be, so that no two overlap. */
function spaced(points: readonly Vec[], count: number, gap = 40): number[] {
  const dots: number[] = [];
  points.forEach((point, index) => {
    if (dots.every((dot) => vec.distance(at(points, dot), point) >= gap)) dots.push(index);
  });
  return dots.length >= count ? dots.slice(0, count) : spaced(points, count, gap * 0.98);
}

const outlines = PICTURES.map(([figure], picture) =>
  once((): Outline => {
    const parts = put(FIGURES[figure].draw(), POSE.x, POSE.y, POSE.scale).filter(
      ({ print }) => print === undefined,
    );
    const points = smoothed(traced(parts));
    return { points, dots: spaced(points, dotCountOf(picture)) };
  }),
);

export const outlineOf = (picture: number): Outline => at(outlines, picture)();

/** The dot after the last is the first again. */
export function dotOf(picture: number, dot: number): Vec {
  const { points, dots } = outlineOf(picture);
  return at(points, at(dots, dot % dots.length));
}
