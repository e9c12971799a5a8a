/** Bees that hunt for a way in, rain and draughts that the first thing in their path stops, and floods. */
import { addBody, castRay, shapes, wake } from '@playloft/engine/physics';
import { at, lerp, TAU, TICKS_PER_SECOND, type Vec, vec, type World } from '@playloft/engine/rules';
import { thingsOf } from './levels';
import { bodiesOf, type Cue, type Harm, KITTEN_RADIUS, PUDDLE, type State } from './state';

export const RAIN_SPEED = 420;
const GRACE_TICKS = 30;
const BEE = { radius: 7, aHive: 6, gapTicks: 9, speed: 210, steering: 0.09, group: 1 };
/** Each bee dives at a kitten, then backs off to come from another side. */
const SORTIE = { ticks: 110, diving: 75, standOff: 105 };
const CLOUD_HALF_WIDTH = 52;
export const DRAUGHT = { halfHeight: 45, pushATick: 5 };
const FLOODING_TICKS = 4 * TICKS_PER_SECOND;

export function harm(state: State, how: Harm, { x, y }: Vec, world: World<Cue>): void {
  if (state.harm) return;
  state.harm = how;
  world.cue({ kind: 'harmed', at: { x, y }, harm: how });
}

/** A line can be pressed thin between the two, but what is on its far side still does no harm. */
export function isExposed(state: State, kitten: Vec, threat: Vec): boolean {
  return !castRay(bodiesOf(state, 'line'), kitten, threat);
}

export function swarm(state: State, world: World<Cue>): void {
  const hives = thingsOf(state, 'hive');
  const isDue = state.ticks >= GRACE_TICKS && state.ticks % BEE.gapTicks === 0;
  if (isDue && bodiesOf(state, 'bee').length < BEE.aHive * hives.length) {
    for (const { place } of hives) {
      const velocity = vec.fromAngle(world.rng.range(0, TAU), BEE.speed);
      addBody(state.space, {
        ...place,
        velocity,
        shape: shapes.circle(BEE.radius),
        weight: 0,
        friction: 0,
        bounce: 0.4,
        group: BEE.group,
        tag: 'bee',
      });
    }
  }
  const kittens = bodiesOf(state, 'kitten');
  for (const bee of bodiesOf(state, 'bee')) {
    const kitten = at(kittens, bee.id % kittens.length);
    const clock = state.ticks + 17 * bee.id;
    const side = vec.fromAngle(2.4 * (bee.id + Math.floor(clock / SORTIE.ticks)), SORTIE.standOff);
    const goal = clock % SORTIE.ticks < SORTIE.diving ? kitten : vec.add(kitten, side);
    wake(state.space, bee);
    bee.velocity = vec.mix(
      bee.velocity,
      vec.scale(vec.normalize(vec.subtract(goal, bee)), BEE.speed),
      BEE.steering,
    );
    const isTouching = vec.distance(bee, kitten) < KITTEN_RADIUS + BEE.radius + 1;
    if (isTouching && isExposed(state, kitten, bee)) harm(state, 'stung', kitten, world);
  }
}

export function rain(state: State, world: World<Cue>): void {
  if (state.ticks >= GRACE_TICKS && state.ticks % 2 === 0) {
    for (const { place, second } of thingsOf(state, 'cloud')) {
      state.drops.push({
        x: place.x + world.rng.range(-CLOUD_HALF_WIDTH, CLOUD_HALF_WIDTH),
        y: place.y + 20,
        drift: second.x,
      });
    }
  }
  const shelters = state.space.bodies.filter(({ tag }) => tag !== 'bee');
  state.drops = state.drops.filter((drop) => {
    const next = vec.add(drop, vec.scale({ x: drop.drift, y: RAIN_SPEED }, 1 / TICKS_PER_SECOND));
    // From two ticks back, or a line that jumps could pass over a drop.
    const hit = castRay(shelters, vec.mix(drop, next, -2), next);
    Object.assign(drop, next);
    if (hit?.body.tag === 'kitten') harm(state, 'soaked', hit.body, world);
    if (hit) world.cue({ kind: 'splash', at: hit.point });
    return !hit && drop.y < inkLevelOf(state);
  });
}

export function blow(state: State): void {
  if (state.ticks < GRACE_TICKS) return;
  const shelters = [...bodiesOf(state, 'line'), ...bodiesOf(state, 'book')];
  for (const { place, second } of thingsOf(state, 'fan')) {
    for (const kitten of bodiesOf(state, 'kitten')) {
      const isInDraught = Math.abs(kitten.y - place.y) < DRAUGHT.halfHeight;
      if (!isInDraught || castRay(shelters, { x: place.x, y: kitten.y }, kitten)) continue;
      wake(state.space, kitten);
      kitten.velocity.x += second.x * DRAUGHT.pushATick;
    }
  }
}

/** Where the surface of the ink is now. */
export function inkLevelOf(state: State): number {
  const [flood] = thingsOf(state, 'flood');
  return flood ? lerp(PUDDLE, flood.place.y, Math.min(1, state.ticks / FLOODING_TICKS)) : PUDDLE;
}
