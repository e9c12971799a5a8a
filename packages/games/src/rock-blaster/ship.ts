/** The pod has a gun in front, and an engine behind that is hot enough to cook with. */
import { TICKS_PER_SECOND, type Vec, vec, type World } from '@playloft/engine/rules';
import { drift, offsetTo } from './field';
import { radiusOf, shatter } from './foes';
import type { Cue, Mote, Pod, State } from './state';

export const SHIP_RADIUS = 16;
export const TURN_A_TICK = 0.075;
export const SHOT_SPEED = 8.5;
export const POPS_FOR_BUTTER = 8;
export const BUTTER_TICKS = 9 * TICKS_PER_SECOND;
export const PODS: Record<Pod, { flame: number; reloadTicks: number }> = {
  kettle: { flame: 105, reloadTicks: 15 },
  skillet: { flame: 90, reloadTicks: 11 },
  wok: { flame: 150, reloadTicks: 17 },
};

const THRUST = 0.1;
const KEPT = 0.978;
const SHOT_TICKS = 42;
const FLAME = { halfWidth: 30, damage: 0.12 };
const CHAIN = { ticks: 150, longest: 8, points: 50 };
const BUTTER_FAN = [-0.16, 0, 0.16];

export function isInFlame({ ship, helm, pod }: State, place: Vec, radius: number): boolean {
  if (!helm.thrust) return false;
  const offset = offsetTo(ship, place);
  const nearest = vec.nearestOnSegment(
    offset,
    vec.fromAngle(ship.angle, -SHIP_RADIUS),
    vec.fromAngle(ship.angle, -PODS[pod].flame),
  );
  return vec.distance(offset, nearest) < FLAME.halfWidth + radius;
}

export function pilot(state: State, world: World<Cue>): void {
  const { ship, helm } = state;
  ship.angle += helm.turn * TURN_A_TICK;
  ship.velocity = vec.add(
    vec.scale(ship.velocity, KEPT),
    vec.fromAngle(ship.angle, helm.thrust ? THRUST : 0),
  );
  ship.reloadTicks = Math.max(0, ship.reloadTicks - 1);
  ship.shieldTicks = Math.max(0, ship.shieldTicks - 1);
  drift(ship);
  if (!helm.fire || ship.reloadTicks > 0) return;
  ship.reloadTicks = PODS[state.pod].reloadTicks;
  for (const spread of state.butterTicks > 0 ? BUTTER_FAN : [0]) {
    const muzzle = vec.add(ship, vec.fromAngle(ship.angle, SHIP_RADIUS));
    state.shots.push({
      ...muzzle,
      velocity: vec.fromAngle(ship.angle + spread, SHOT_SPEED),
      ticksLeft: SHOT_TICKS,
    });
  }
  world.cue({ kind: 'shot' });
}

function pop(state: State, kernel: Mote, world: World<Cue>): void {
  kernel.ticksLeft = 0;
  state.popped += 1;
  state.chain += 1;
  state.chainTicks = CHAIN.ticks;
  const points = CHAIN.points * Math.min(state.chain, CHAIN.longest);
  state.score += points;
  world.cue({ kind: 'popped', at: { x: kernel.x, y: kernel.y }, chain: state.chain, points });
  if (state.popped % POPS_FOR_BUTTER !== 0) return;
  state.butterTicks = BUTTER_TICKS;
  world.cue({ kind: 'buttered' });
}

export function roast(state: State, world: World<Cue>): void {
  state.butterTicks = Math.max(0, state.butterTicks - 1);
  state.chainTicks = Math.max(0, state.chainTicks - 1);
  if (state.chainTicks === 0) state.chain = 0;
  for (const kernel of state.kernels) if (isInFlame(state, kernel, 8)) pop(state, kernel, world);
  for (const foe of state.foes.filter(
    (one) => one.age > 0 && isInFlame(state, one, radiusOf(one)),
  )) {
    foe.health -= FLAME.damage;
    if (foe.health <= 0) shatter(state, foe, world, true);
  }
}
