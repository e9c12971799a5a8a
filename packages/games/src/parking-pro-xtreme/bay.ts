/** Judges how a car stands in the bay. */
import { clamp, DEGREE, vec } from '@playloft/engine/rules';
import { type Hull, reachOf, rightOf } from '../kits/cars/hull';
import type { Site } from './site';

/** A tyre on the line still counts as in, and so does a bumper resting against the kerb. */
const LINE_METRES = 0.35;
const MOST_SKEW = 12 * DEGREE;
const NEAR_METRES = 1.8;
const WORST_OFFSET_METRES = 1.2;

export type Fit = 'away' | 'backwards' | 'crooked' | 'over-the-line' | 'good';

/** The sine of the angle between car and bay, which for small angles is the angle. */
function skewOf(car: Hull, bay: Hull): number {
  return Math.abs(vec.cross(car.ahead, bay.ahead));
}

export function fitOf(car: Hull, { bay, lot }: Site): Fit {
  const offset = vec.subtract(car, bay);
  if (vec.length(offset) > NEAR_METRES) return 'away';
  if (lot.facing && vec.dot(car.ahead, bay.ahead) < 0) return 'backwards';
  if (skewOf(car, bay) > MOST_SKEW) return 'crooked';
  const inside = [bay.ahead, rightOf(bay.ahead)].every(
    (axis) =>
      Math.abs(vec.dot(offset, axis)) + reachOf(car, axis) <= reachOf(bay, axis) + LINE_METRES,
  );
  return inside ? 'good' : 'over-the-line';
}

/** From 0 to 1: half for being central and half for being straight. */
export function accuracyOf(car: Hull, { bay }: Site): number {
  const error = vec.distance(car, bay) / WORST_OFFSET_METRES + skewOf(car, bay) / MOST_SKEW;
  return clamp(1 - error / 2, 0, 1);
}
