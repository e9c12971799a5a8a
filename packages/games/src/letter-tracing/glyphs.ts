/** Each letter and digit as its strokes, in the order that they are written, on a sheet of 100. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import { path } from '../kits/drawing/shapes';
import strokes from './strokes.json' with { type: 'json' };

export interface Glyph {
  character: string;
  /** Each is points at even steps. */
  strokes: Vec[][];
}

const STEP = 2.5;
/** The most steps that a stroke has. */
export const MOST_STEPS = 120;

function evenly(points: readonly Vec[]): Vec[] {
  const steps = [at(points, 0)];
  for (const point of points) {
    for (
      let last = at(steps, steps.length - 1);
      vec.distance(last, point) >= STEP;
      last = at(steps, steps.length - 1)
    )
      steps.push(vec.add(last, vec.scale(vec.normalize(vec.subtract(point, last)), STEP)));
  }
  return [...steps, at(points, points.length - 1)];
}

/** Capitals, then small letters, then digits, then patterns for a hand that is not ready for letters. */
export const GLYPHS: readonly Glyph[] = strokes.map((line) => ({
  character: line.charAt(0),
  strokes: line
    .slice(2)
    .split(/(?=M)/)
    .map((data) => evenly(path('night', data).points)),
}));

export const FIRST_SMALL = 26;
export const FIRST_DIGIT = 52;
export const FIRST_PATTERN = 62;
