import { atan2, vec, type World, wrapAngle } from '@playloft/engine/rules';
import { STORM_RADIUS } from './arrivals';
import { ISLANDS, MODELS } from './islands';
import { type Craft, type Cue, SKY, type State } from './state';

export const SIGHT_REACH = 42;
const MARGIN = 22;
const TURN_A_TICK = 0.03;

/** Along its path, or else straight on, turning back from the edge of the sky. */
export function fly(craft: Pick<Craft, 'x' | 'y' | 'heading' | 'path' | 'model'>, ticks = 1): void {
  let reach = MODELS[craft.model].speed * ticks;
  for (let [next] = craft.path; next; [next] = craft.path) {
    const distance = vec.distance(craft, next);
    if (distance > 0) craft.heading = vec.angleOf(vec.subtract(next, craft));
    if (distance > reach) break;
    reach -= distance;
    Object.assign(craft, craft.path.shift());
  }
  const isOut =
    craft.x < MARGIN ||
    craft.y < MARGIN ||
    craft.x > SKY.width - MARGIN ||
    craft.y > SKY.height - MARGIN;
  if (isOut && craft.path.length === 0) {
    const off = wrapAngle(atan2(SKY.height / 2 - craft.y, SKY.width / 2 - craft.x) - craft.heading);
    if (Math.abs(off) > 0.6) craft.heading += Math.sign(off) * TURN_A_TICK * ticks;
  }
  Object.assign(craft, vec.add(craft, vec.fromAngle(craft.heading, reach)));
}

export function isAloft({ due, rolled }: Craft): boolean {
  return due === 0 && rolled === null;
}

export function gapBetween(one: Craft, other: Craft): number {
  return vec.distance(one, other) - MODELS[one.model].radius - MODELS[other.model].radius;
}

/** A storm tears up a path as the craft goes in. It can be given another at once. */
export function weather(state: State, craft: Craft, { rng, cue }: World<Cue>): void {
  const wasInStorm = craft.isInStorm;
  craft.isInStorm = state.storms.some((storm) => vec.distance(storm, craft) < STORM_RADIUS);
  if (!craft.isInStorm || wasInStorm) return;
  Object.assign(craft, {
    path: [],
    isCleared: false,
    heading: craft.heading + rng.range(-0.7, 0.7),
  });
  cue({ kind: 'tossed', at: { x: craft.x, y: craft.y } });
}

export function sightsee(state: State, craft: Craft, { cue }: World<Cue>): void {
  const sight = ISLANDS[state.island].sights[craft.wish ?? -1];
  if (!sight || vec.distance(sight, craft) > SIGHT_REACH) return;
  Object.assign(craft, { wish: null, isDelighted: true });
  cue({ kind: 'admired', at: { ...sight } });
}
