/** The tongue is a tether that takes up its own slack, and that she pumps like a swing. */
import { addJoint, kick, removeJoint } from '@playloft/engine/physics';
import { at, minBy, range, TICKS_PER_SECOND, vec, type World } from '@playloft/engine/rules';
import { placeOf } from './course';
import { type Chameleon, type Cue, heroOf, type State } from './state';

export const RIPE_TICKS = 55;
const REACH: Record<Chameleon, number> = { lima: 420, horace: 490, zip: 420 };
const PUMP_UP_TO_SPEED: Record<Chameleon, number> = { lima: 520, horace: 510, zip: 660 };
const PUMP_A_TICK = 9;
/** She goes for the fruit nearest to this far ahead of her. */
const LEAD = 170;
const BUNGEE = { hertz: 0.85, damping: 0.15 };
const MOST_BEHIND = 110;
const LENGTH = { least: 130, most: 290, reeledATick: 4 };

/** The fruit that a press would hook. */
export function targetOf(state: State): number | undefined {
  const hero = heroOf(state);
  const inReach = range(4)
    .map((offset) => state.passed - 2 + offset)
    .filter((index) => {
      const fruit = state.fruits[index];
      if (!fruit || fruit.isGone) return false;
      const place = placeOf(fruit, state.ticks);
      return place.x > hero.x - MOST_BEHIND && vec.distance(place, hero) < REACH[state.chameleon];
    });
  return minBy(inReach, (index) => Math.abs(at(state.fruits, index).x - hero.x - LEAD));
}

export function hook(state: State, world: World<Cue>): void {
  const index = targetOf(state);
  if (index === undefined) return;
  const fruit = at(state.fruits, index);
  const place = placeOf(fruit, state.ticks);
  const [hero, pivot] = [heroOf(state), Object.assign(at(state.space.bodies, 1), place)];
  const joint = addJoint(state.space, {
    kind: 'tether',
    first: pivot,
    second: hero,
    from: pivot,
    to: hero,
    ...(fruit.kind === 'bungee' && { spring: BUNGEE }),
  });
  state.tongue = { fruit: index, joint: joint.id, ticks: 0 };
  state.hue = fruit.hue;
  state.skipped = 0;
  world.cue({ kind: 'hooked', at: place });
}

export function letGo(state: State): void {
  if (state.tongue) removeJoint(state.space, state.tongue.joint);
  state.tongue = null;
}

export function swing(state: State, world: World<Cue>): void {
  const { tongue, space } = state;
  if (!tongue) return;
  const fruit = at(state.fruits, tongue.fruit);
  const [hero, pivot, tether] = [heroOf(state), at(space.bodies, 1), at(space.joints, 0)];
  tongue.ticks += 1;
  if (fruit.kind === 'ripe' && tongue.ticks > RIPE_TICKS) {
    fruit.isGone = true;
    world.cue({ kind: 'snapped', at: placeOf(fruit, state.ticks) });
    return letGo(state);
  }
  pivot.velocity = vec.scale(vec.subtract(placeOf(fruit, state.ticks), pivot), TICKS_PER_SECOND);
  tether.length = Math.min(tether.length, Math.max(LENGTH.least, vec.distance(pivot, hero)));
  if (tether.length > LENGTH.most) tether.length -= LENGTH.reeledATick;
  if (hero.y > pivot.y && vec.length(hero.velocity) < PUMP_UP_TO_SPEED[state.chameleon]) {
    kick(space, hero, vec.scale(vec.normalize(hero.velocity), PUMP_A_TICK / hero.lightness));
  }
}
