/** Aiming one disc at another, and a computer player that picks among imagined shots. */
import { at, DEGREE, maxBy, type Rng, type Vec, vec } from '@playloft/engine/rules';
import type { Disc } from './table';

/** A shot's angle counts hundredths of a degree. */
export const ANGLE_STEP = DEGREE / 100;
export const ANGLE_STEPS = 36_000;
export const FULL_POWER = 100;
/** The computer takes this long to line up, so that the player sees what it means to do. */
export const LINING_UP_TICKS = 100;

export interface Marksman {
  /** How many shots it imagines. */
  ideas: number;
  /** The widest error of aim, in angle steps. */
  shake: number;
}

export function toAngleSteps(radians: number): number {
  return ((Math.round(radians / ANGLE_STEP) % ANGLE_STEPS) + ANGLE_STEPS) % ANGLE_STEPS;
}

export function aimAt(from: Vec, to: Vec): number {
  return toAngleSteps(vec.angleOf(vec.subtract(to, from)));
}

/** Where a disc of `radius` must stand on contact, to send `target` towards `goal`. */
export function ghostFor(target: Disc, goal: Vec, radius: number): Vec {
  const travel = vec.normalize(vec.subtract(goal, target));
  return vec.subtract(target, vec.scale(travel, target.radius + radius));
}

/** The best of the ideas, as an unsteady hand plays it. A later idea is harder, so must be better. */
export function chooseShot<Shot extends { angle: number }>(
  ideas: readonly Shot[],
  worths: readonly number[],
  { shake }: Marksman,
  rng: Rng,
): Shot {
  const shot = at(ideas, maxBy(worths.keys(), (index) => at(worths, index) - 1.5 * index) ?? 0);
  const error = ((rng.range(-1, 1) + rng.range(-1, 1)) / 2) * shake;
  return { ...shot, angle: toAngleSteps((shot.angle + error) * ANGLE_STEP) };
}
