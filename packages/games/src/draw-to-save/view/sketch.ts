/** The line while it is still being drawn. */
import { at, clamp, type Vec, vec } from '@playloft/engine/rules';
import { type Camera, rect, type Size, type Stage, wholeOf, xy } from '@playloft/engine/stage';
import { broadened } from '../../kits/arcade/view/breadth';
import { cameraFitting } from '../../kits/arcade/view/framing';
import type { Move } from '../rules';
import { PAGE, type State } from '../state';
import { inkFor, isClear, lengthOf, MOST_POINTS } from '../stroke';

export type SketchStage = Stage<State, Move>;

export interface Sketch {
  points: Vec[];
  /** Where the crayon is, once it has been moved. */
  tip: Vec | undefined;
  /** The page of the level for which she asked to see an answer. */
  hintedPart: number | undefined;
}

export const KEYS_START = { x: 100, y: 320 };
const LEAST_STEP = 9;
/** A line that meets something solid feels its way along it, by turning this far aside. */
const SWERVES = [0, 0.5, -0.5, 1, -1];

/** The paper runs on this far to either side of where she may draw. */
export const MARGIN = 12;

/** Nothing is set above this, so a wide stage leaves out the head of the page. */
export function headOf({ width, height }: Size): number {
  return width > height ? 30 : 0;
}

export function cameraFor(size: Size): Camera {
  const shown = rect(0, headOf(size), PAGE.width, PAGE.height - 1.4 * headOf(size));
  return broadened(cameraFitting(shown, wholeOf(size)), size, PAGE.width + 2 * MARGIN);
}

function stepTowards(state: State, last: Vec, tip: Vec, step: number): Vec | undefined {
  const heading = vec.angleOf(vec.subtract(tip, last));
  return SWERVES.map((swerve) => vec.add(last, vec.fromAngle(heading + swerve, step)))
    .map(({ x, y }) =>
      xy(Math.round(clamp(x, 0, PAGE.width)), Math.round(clamp(y, 0, PAGE.height))),
    )
    .find(
      (next) => vec.distance(next, tip) < vec.distance(last, tip) - 1 && isClear(state, last, next),
    );
}

/** Draws on towards the tip, as far as the rules would allow. True when the line grew. */
export function extend(state: State, points: Vec[], tip: Vec): boolean {
  const before = points.length;
  if (before === 0 && isClear(state, tip, tip)) points.push(tip);
  const step = Math.max(LEAST_STEP, inkFor(state) / MOST_POINTS + 1);
  while (points.length > 0 && points.length < MOST_POINTS) {
    const last = at(points, points.length - 1);
    const next = vec.distance(last, tip) >= step && stepTowards(state, last, tip, step);
    if (!next || lengthOf([...points, next]) > inkFor(state)) break;
    points.push(next);
  }
  return points.length > before;
}
