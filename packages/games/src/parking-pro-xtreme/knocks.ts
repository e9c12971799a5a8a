/** What happens when the car touches something. */
import { at, type Vec, vec, type World } from '@playloft/engine/rules';
import { contactOf, type Hull, reachOf } from '../kits/cars/hull';
import { siteOf } from './site';
import { carHull, type Cue, type State, WRECKED } from './state';
import { motoristHull } from './traffic';

/** A touch slower than this, in metres a second, leaves no mark. */
const HARMLESS_SPEED = 1.2;
const DAMAGE_PER_SPEED = 5;
const CONE_DAMAGE = 4;
const CONE_FLIGHT_METRES = 1.6;
const SHAKEN_TICKS = 30;
const REBOUND = 0.2;
const GATE_CLEARS_AT = 0.6;
const STILL: Vec = { x: 0, y: 0 };

function harm(state: State, damage: number): void {
  state.damage = Math.min(WRECKED, state.damage + damage);
}

/** Pushes the car, and `hull` with it, out of an obstacle. True if they touched. */
function strike(
  state: State,
  hull: Hull,
  obstacle: Hull,
  obstacleVelocity: Vec,
  { cue }: World<Cue>,
): boolean {
  const contact = contactOf(hull, obstacle);
  if (!contact) return false;
  const { car } = state;
  const { normal, depth } = contact;
  const clear = vec.add(car, vec.scale(normal, depth));
  Object.assign(car, clear);
  Object.assign(hull, clear);
  const impact = -vec.dot(vec.subtract(car.velocity, obstacleVelocity), normal);
  if (impact <= 0) return true;

  car.velocity = vec.add(car.velocity, vec.scale(normal, impact * (1 + REBOUND)));
  car.speed = vec.dot(car.velocity, hull.ahead);
  if (impact > HARMLESS_SPEED && state.ticks >= state.shakenUntil) {
    const damage = Math.round(impact * DAMAGE_PER_SPEED);
    harm(state, damage);
    state.shakenUntil = state.ticks + SHAKEN_TICKS;
    cue({ kind: 'bump', at: vec.subtract(car, vec.scale(normal, reachOf(hull, normal))), damage });
  }
  return true;
}

function toppleCones(state: State, hull: Hull, { cue }: World<Cue>): void {
  siteOf(state).cones.forEach((cone, index) => {
    if (state.toppled[index] || !contactOf(hull, cone)) return;
    const away = vec.normalize(vec.subtract(cone, hull));
    state.toppled[index] = vec.add(cone, vec.scale(away, CONE_FLIGHT_METRES));
    harm(state, CONE_DAMAGE);
    cue({ kind: 'cone', at: { x: cone.x, y: cone.y }, damage: CONE_DAMAGE });
  });
}

export function resolveKnocks(state: State, world: World<Cue>): void {
  const site = siteOf(state);
  const hull = carHull(state);
  for (const motorist of state.traffic) {
    const other = motoristHull(site, motorist);
    const velocity = vec.scale(other.ahead, motorist.speed);
    if (strike(state, hull, other, velocity, world)) motorist.speed = 0;
  }
  site.gates.forEach((gate, index) => {
    if (at(state.gates, index) < GATE_CLEARS_AT) strike(state, hull, gate, STILL, world);
  });
  // Last, so that nothing can leave the car pushed into a wall.
  for (const solid of site.solidsNear(hull)) strike(state, hull, solid, STILL, world);
  toppleCones(state, hull, world);
}
