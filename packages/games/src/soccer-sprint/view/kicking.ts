/** A swipe's direction and length place the shot, its speed is the power, and its curve the bend. */
import { clamp, vec, type Vec } from '@playloft/engine/rules';
import type { Stroke } from '../../kits/swipe/view/swipe';
import type { Kick } from '../chance';
import { REACH } from '../rules';
import { chanceTicksOf, lensFor, type SprintStage } from './camera';
import { goalZOf } from './goalmouth';

const SHORTEST_SWIPE = 24;
/** In stage units a millisecond. */
const FULL_SPEED = 1.1;
/** The bulge, as a share of the length, that bends a shot fully. */
const FULL_BULGE = 0.22;

/** The swipe is carried over to the ball, wherever it began. */
export function kickFor(
  { state, size }: SprintStage,
  { from, to, bulge, durationMs }: Stroke,
): Kick | undefined {
  const swipe = vec.subtract(to, from);
  if (-swipe.y < SHORTEST_SWIPE) return undefined;
  const lens = lensFor(size, state.x, state.z, chanceTicksOf(state, 0));
  const { x, y } = lens.unproject(
    vec.add(lens.project({ x: state.x, y: 0, z: state.z }), swipe),
    goalZOf(state),
  );
  const percent = (share: number, least: number): number =>
    Math.round(100 * clamp(share, least, 1));
  return {
    aim: Math.round(clamp(100 * x, -REACH.aim, REACH.aim)),
    height: Math.round(clamp(100 * y, 0, REACH.height)),
    power: percent(vec.length(swipe) / Math.max(1, durationMs) / FULL_SPEED, 0),
    bend: percent(bulge / vec.length(swipe) / FULL_BULGE, -1),
  };
}

/** From the ball to a corner of the goal. */
export function modelSwipe({ state, size }: SprintStage): Vec[] {
  const { project } = lensFor(size, state.x, state.z, chanceTicksOf(state, 0));
  return [project({ x: state.x, y: 0, z: state.z }), project({ x: 3, y: 1.4, z: goalZOf(state) })];
}
