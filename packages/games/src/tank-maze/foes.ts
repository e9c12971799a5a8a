/** A foe roams until it has a line on her, then stands still and shows it before it fires. */
import { at, lerp, minBy, range, vec, type Vec, type World } from '@playloft/engine/rules';
import { headingOf, HEADINGS, wrapHeading } from '../kits/arcade/compass';
import { cellOf, lawnsBeside, middleOf, stepTowards } from './maze';
import { fire, trace } from './shells';
import type { Cue, State, Tank } from './state';
import { MISSIONS } from './tanks';

const THINK_TICKS = 20;
export const WARNING_TICKS = 34;

/** The heading, of those given, whose shell would reach the target soonest. */
export function lineOn(
  state: State,
  tank: Tank,
  target: Vec,
  headings: readonly number[],
): number | undefined {
  const lines = headings.map((heading) => ({
    heading: wrapHeading(heading),
    steps: trace(state.tiles, tank, heading, 13).findIndex(
      (spot) => vec.distance(spot, target) < 0.3,
    ),
  }));
  return minBy(
    lines.filter(({ steps }) => steps >= 0),
    ({ steps }) => steps,
  )?.heading;
}

export function think(state: State, foe: Tank, world: World<Cue>): void {
  const { rng } = world;
  const hero = at(state.tanks, 0);
  if (foe.isAiming) {
    if (foe.reloadTicks > 0 || foe.heading !== foe.wanted) return;
    fire(state, foe, world);
    foe.reloadTicks = Math.round(foe.reloadTicks * lerp(1, 0.3, state.level / MISSIONS));
    foe.isAiming = false;
  }
  if ((state.ticks + 7 * foe.id) % THINK_TICKS !== 0) return;
  const banks = range(4 * foe.gun.bounces).map(() => rng.int(0, HEADINGS - 1));
  const line =
    foe.reloadTicks === 0
      ? lineOn(state, foe, hero, [headingOf(vec.subtract(hero, foe)), ...banks])
      : undefined;
  if (line !== undefined)
    return void Object.assign(foe, {
      wanted: line,
      isAiming: true,
      isDriving: false,
      reloadTicks: WARNING_TICKS,
    });
  if (foe.pace === 0 || (foe.isDriving && rng.chance(0.4))) return;
  const isHunting = vec.distance(foe, hero) > 3 && rng.chance(0.6);
  const goal = isHunting
    ? stepTowards(state.tiles, foe, hero)
    : middleOf(rng.pick(lawnsBeside(state.tiles, cellOf(foe))));
  Object.assign(foe, { wanted: headingOf(vec.subtract(goal, foe)), isDriving: true });
}
