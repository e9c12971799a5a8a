/** How high the road lies, with its banking. The rules know only its plan and its slope. */
import { clamp, lerp, vec, type Vec } from '@playloft/engine/rules';
import { easeInOut } from '@playloft/engine/stage';
import type { Point } from '@playloft/engine/3d';
import { raised } from '../../kits/outdoors/view/points';
import { type Course, cutPointAt, hillAt } from '../course';
import { around, bendOver, placeOf, pointAt } from '../../kits/racing/road';

const STEEPEST_BANK = 0.22;

export interface Ground {
  course: Course;
  /** A place on the road, or `lift` above it. */
  on(this: void, along: number, side?: number, lift?: number): Point;
  /** The same for the short cut. */
  onCut(this: void, along: number, side?: number, lift?: number): Point;
  /** The height under a point that is near this much of the lap, or else on the short cut. */
  under(point: Vec, near: number | 'cut'): number;
  gapToCut(point: Vec): number;
}

export function survey(course: Course): Ground {
  const { road, cut, track } = course;
  const cutEnd = cutPointAt(cut, cut.length);
  const gapToCut = (point: Vec): number =>
    vec.distance(point, vec.nearestOnSegment(point, cut.start, cutEnd));
  const sections = road.marks.map((mark, index) => ({
    height: hillAt(track, mark),
    bank: clamp(9 * bendOver(road, index * road.step - 21, 42), -STEEPEST_BANK, STEEPEST_BANK),
    // Where the short cut joins, both simply lie on the land, and so they meet without a step.
    built: easeInOut(clamp((gapToCut(mark) - 20) / 30, 0, 1)),
  }));

  function on(along: number, side = 0, lift = 0): Point {
    const index = Math.floor(along / road.step);
    const [from, to] = [around(sections, index), around(sections, index + 1)];
    const between = (name: keyof typeof from): number =>
      lerp(from[name], to[name], along / road.step - index);
    const point = pointAt(road, along, side);
    const banked = between('height') - side * between('bank');
    return raised(point, lerp(hillAt(track, point), banked, between('built')) + lift);
  }

  return {
    course,
    on,
    gapToCut,
    onCut(along, side = 0, lift = 0) {
      const point = cutPointAt(cut, along, side);
      return raised(point, hillAt(track, point) + lift);
    },
    under(point, near) {
      if (near === 'cut') return hillAt(track, point);
      const { along, side } = placeOf(road, point, near);
      return on(along, side).y;
    },
  };
}
