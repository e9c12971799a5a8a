/** What gems, feathers, geysers and thunderclouds do to the phoenix. */
import { vec, type World } from '@playloft/engine/rules';
import { spotOf, type Thing } from './course';
import { type Cue, formOf, MOST_FEATHERS, multiplierOf, type State, SUNBIRD } from './state';

export const GEYSER_REACH = 30;
const GEYSER_LIFT = 0.62;
const GEYSER_TOP_SPEED = 4.4;
const STORM_REACH = 32;
const PICKUP_REACH = 32;
const MAGNET_REACH = 95;
const MAGNET_PULL = 0.14;
const POINTS = { gem: 3, spareFeather: 25 };

function take(state: State, thing: Thing, { cue }: World<Cue>): void {
  const kept = thing.kind === 'feather' && state.feathers < MOST_FEATHERS;
  const worth = thing.kind === 'gem' ? POINTS.gem : POINTS.spareFeather;
  const points = kept ? 0 : worth * multiplierOf(state);
  state.things = state.things.filter((other) => other !== thing);
  state.feathers += Number(kept);
  state.gems += Number(thing.kind === 'gem');
  state.score += points;
  cue({ kind: 'taken', thing, points });
}

/** True when a thundercloud has struck. */
export function meetThings(state: State, world: World<Cue>): boolean {
  const { ball, velocity } = state;
  for (const thing of state.things) {
    const across = Math.abs(thing.x - ball.x);
    if (across > MAGNET_REACH) continue;
    const distance = vec.distance(ball, spotOf(thing, state.ticks));
    if (thing.kind === 'geyser') {
      if (across < GEYSER_REACH && velocity.y > -GEYSER_TOP_SPEED) velocity.y -= GEYSER_LIFT;
    } else if (thing.kind === 'storm') {
      if (distance < STORM_REACH) return true;
    } else if (distance < PICKUP_REACH) {
      take(state, thing, world);
    } else if (distance < MAGNET_REACH && formOf(state) === SUNBIRD) {
      Object.assign(thing, vec.mix(thing, ball, MAGNET_PULL));
    }
  }
  return false;
}
