/** The state of a fight, and the lie of the floor that it is fought on. */
import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import { type PlaceId, placeOf, type Reactor } from './places';
import { FLOOR_PLANS, HALF_FLOOR, type Kind, type Upgrade, WAVES_A_PLAN } from './tuning';
import type { WeaponId } from './weapons';

export interface Hero extends Vec {
  facing: number;
  hearts: number;
  reload: number;
  safeTicks: number;
  /** Ticks since the last dash began. */
  sinceDash: number;
  heading: Vec;
  /** Only on ice. */
  glide?: Vec;
}

export interface Robot extends Vec {
  id: number;
  kind: Kind;
  facing: number;
  health: number;
  fullHealth: number;
  /** Negative while it is still warping in. */
  age: number;
  hurtTick: number;
}

export interface Bolt extends Vec {
  velocity: Vec;
  hostile: boolean;
  /** The robots that it has already gone through. */
  struck: number[];
  ticksLeft?: number;
}

export type Options = { place: PlaceId; weapon: WeaponId };

export interface State {
  place?: PlaceId;
  weapon?: WeaponId;
  begun: boolean;
  ticks: number;
  /** Counts from 0. */
  wave: number;
  hero: Hero;
  walk: number;
  aim: number;
  robots: Robot[];
  queue: Kind[];
  bolts: Bolt[];
  built: number;
  upgrades: Record<Upgrade, number>;
  offers: Upgrade[];
  scratched: boolean;
  scrapped: number;
  score: number;
}

export type Cue =
  | { kind: 'fire' | 'dash' | 'hurt' | 'wave' | 'volley' }
  | { kind: 'cleared'; bonus: number; scratched: boolean }
  | { kind: 'spark'; spot: Vec; blocked: boolean }
  | { kind: 'scrapped'; robot: Robot };

export const planOf = (wave: number): number =>
  Math.min(FLOOR_PLANS.length - 1, Math.floor(wave / WAVES_A_PLAN));
export const reactorsOf = ({ wave, place }: State): readonly Reactor[] =>
  at(placeOf(place).plans, planOf(wave));

export function isWithin(first: Vec, second: Vec, reach: number): boolean {
  const [dx, dy] = [first.x - second.x, first.y - second.y];
  return dx * dx + dy * dy < reach * reach;
}

export function reactorBetween(state: State, from: Vec, to: Vec, margin = 0): Reactor | undefined {
  return reactorsOf(state).find((reactor) =>
    isWithin(reactor, vec.nearestOnSegment(reactor, from, to), reactor.radius + margin),
  );
}

/** Moves a body, sliding it round reactors and along walls. */
export function slide(state: State, body: Vec, radius: number, step: Vec): void {
  body.x = clamp(body.x + step.x, radius - HALF_FLOOR, HALF_FLOOR - radius);
  body.y = clamp(body.y + step.y, radius - HALF_FLOOR, HALF_FLOOR - radius);
  for (const reactor of reactorsOf(state)) {
    const reach = reactor.radius + radius;
    if (!isWithin(body, reactor, reach)) continue;
    Object.assign(
      body,
      vec.add(reactor, vec.fromAngle(vec.angleOf(vec.subtract(body, reactor)), reach)),
    );
  }
}
