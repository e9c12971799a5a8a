/** How a kart handles. The player's and the rivals' are the same. */
import { approach, clamp, TICKS_PER_SECOND, vec, wrapAngle } from '@playloft/engine/rules';
import { type Course, RAMP } from './course';
import { DRIVERS } from './drivers';
import { around, gapAlong } from '../kits/racing/road';
import { type Cue, FULL_LOCK, type Kart, type RaceWorld } from './state';

export const TOP_SPEED = 30;
export const MOST_GEMS = 10;
/** Radians a second: at full lock, and in a drift with the wheel straight and for each lock of it. */
export const TURN = { steered: 0.94, drift: 0.64, driftWheel: 0.52 };
/** The charge that each tier of a drift takes, and the ticks of boost that it gives. */
export const TIERS = [
  { charge: 34, boost: 34 },
  { charge: 80, boost: 62 },
  { charge: 140, boost: 100 },
];
export const SPIN_TICKS = 50;

const SECONDS = 1 / TICKS_PER_SECOND;
const WHEEL_A_TICK = 0.13;
/** The share of a slide that the tyres take back in each tick. */
const GRIP = { steered: 0.2, drift: 0.1, air: 0.04 };
const PACE = { boost: 1.32, verge: 0.58, mud: 0.55, shrunk: 0.72, brake: 0.3, gem: 0.004 };
/** Steering scrubs off this share of speed, which a drift keeps. */
const SCRUB = 0.09;
const LEAST_DRIFT_SPEED = 12;
const JUMP = { rise: 7, gravity: 24, boost: 42 };

type BoostSource = Extract<Cue, { kind: 'boost' }>['from'];

export function tierOf({ charge }: Kart): number {
  return TIERS.filter((tier) => charge >= tier.charge).length;
}

export function boost(
  kart: Kart,
  ticks: number,
  from: BoostSource,
  world: RaceWorld,
  tier = 0,
): void {
  kart.timers.boost = Math.max(kart.timers.boost, ticks);
  world.cue({ kind: 'boost', kart: kart.id, from, tier });
}

export function dropDrift(kart: Kart): void {
  kart.drift = 0;
  kart.charge = 0;
}

/** Spins a kart round, unless something protects it. `by` is the kart to blame. */
export function strike(kart: Kart, by: number | null, world: RaceWorld): void {
  const { timers } = kart;
  if (timers.safe > 0 || timers.comet > 0) return;
  if (kart.hasBubble) {
    kart.hasBubble = false;
    timers.safe = 40;
    world.cue({ kind: 'saved', kart: kart.id });
    return;
  }
  Object.assign(timers, { spin: SPIN_TICKS, safe: SPIN_TICKS + 100, boost: 0 });
  kart.gems = Math.max(0, kart.gems - 3);
  dropDrift(kart);
  world.cue({ kind: 'hit', kart: kart.id, by });
}

function workDrift(kart: Kart, world: RaceWorld): void {
  const { controls, timers } = kart;
  const canDrift = kart.speed > LEAST_DRIFT_SPEED && timers.spin === 0;
  if (kart.drift === 0) {
    if (!controls.drift || controls.steer === 0 || !canDrift || kart.isFlying) return;
    kart.drift = Math.sign(controls.steer);
    world.cue({ kind: 'hop', kart: kart.id });
    return;
  }
  const tier = tierOf(kart);
  if (!controls.drift || !canDrift) {
    const earned = TIERS[tier - 1];
    if (earned && canDrift) boost(kart, earned.boost, 'drift', world, tier);
    dropDrift(kart);
    return;
  }
  // Steering into the drift charges it fastest.
  if (kart.surface !== 'verge') kart.charge += 0.85 + 0.35 * kart.wheel * kart.drift;
  if (tierOf(kart) > tier) world.cue({ kind: 'charged', kart: kart.id, tier: tier + 1 });
}

function turn(kart: Kart, { track }: Course): void {
  const wanted = kart.timers.spin > 0 ? 0 : kart.controls.steer / FULL_LOCK;
  kart.wheel = approach(kart.wheel, wanted, WHEEL_A_TICK);
  const rate =
    kart.drift === 0
      ? kart.wheel * TURN.steered
      : kart.drift * TURN.drift + kart.wheel * TURN.driftWheel;
  const rolling = Math.min(1, kart.speed / 7);
  kart.heading = wrapAngle(kart.heading + rate * DRIVERS[kart.driver].turning * rolling * SECONDS);

  const tyres = (kart.drift === 0 ? GRIP.steered : GRIP.drift) * (track.grip ?? 1);
  const grip = kart.isFlying ? GRIP.air : tyres;
  kart.travel = wrapAngle(kart.travel + wrapAngle(kart.heading - kart.travel) * grip);
}

function paceOf(kart: Kart, { road, slopes, cut }: Course): number {
  const { timers, controls } = kart;
  if (timers.spin > 0) return 0.2;
  if (controls.brake) return PACE.brake;
  if (timers.boost > 0 || timers.comet > 0) return PACE.boost;
  const ground = { road: 1, verge: PACE.verge, cut: cut.pace }[kart.surface];
  const slope = kart.surface === 'cut' ? 0 : around(slopes, Math.round(kart.along / road.step));
  const scrub = kart.drift === 0 ? SCRUB * Math.abs(kart.wheel) : 0;
  const burden = (timers.mud > 0 ? PACE.mud : 1) * (timers.shrunk > 0 ? PACE.shrunk : 1);
  return (kart.isFlying ? 1 : ground) * burden * (1 - scrub - 0.6 * slope);
}

function accelerate(kart: Kart, course: Course, effort: number): void {
  const { speed, pickup } = DRIVERS[kart.driver];
  const pace = paceOf(kart, course);
  const top = TOP_SPEED * speed * effort * (1 + kart.gems * PACE.gem) * pace;
  const gaining = pace === PACE.boost ? 0.11 : 0.02 * pickup;
  // A boost wears off gently, so that a chain of them keeps the kart above its top speed.
  const losing = pace > 0.85 ? 0.025 : 0.055;
  kart.speed += (top - kart.speed) * (top > kart.speed ? gaining : losing);
}

function fly(kart: Kart, { road, ramps, track }: Course, world: RaceWorld): void {
  if (kart.isFlying) {
    kart.tricked ||= kart.controls.drift;
    kart.rise -= JUMP.gravity * (track.gravity ?? 1) * SECONDS;
    kart.air += kart.rise * SECONDS;
    if (kart.air > 0) return;
    world.cue({ kind: 'land', kart: kart.id });
    if (kart.tricked) boost(kart, JUMP.boost, 'trick', world);
    Object.assign(kart, { air: 0, rise: 0, isFlying: false, tricked: false });
    return;
  }
  const toLip = ramps
    .map((lip) => gapAlong(road, kart.along, lip))
    .find((gap) => gap > 0 && gap < RAMP.length && kart.surface !== 'cut');
  if (toLip !== undefined) {
    kart.air = RAMP.height * (1 - toLip / RAMP.length);
  } else if (kart.air > 0) {
    kart.isFlying = true;
    kart.rise = JUMP.rise * clamp(kart.speed / TOP_SPEED, 0, 1.1);
    world.cue({ kind: 'jump', kart: kart.id });
  }
}

/** By name, since a loop over the keys is slow, and a replay does this often. */
function countDown(timers: Kart['timers']): void {
  if (timers.boost > 0) timers.boost -= 1;
  if (timers.spin > 0) timers.spin -= 1;
  if (timers.safe > 0) timers.safe -= 1;
  if (timers.comet > 0) timers.comet -= 1;
  if (timers.shrunk > 0) timers.shrunk -= 1;
  if (timers.roulette > 0) timers.roulette -= 1;
  if (timers.mud > 0) timers.mud -= 1;
}

/** One tick of driving. `effort` scales the kart's top speed. */
export function drive(kart: Kart, course: Course, effort: number, world: RaceWorld): void {
  countDown(kart.timers);
  workDrift(kart, world);
  turn(kart, course);
  accelerate(kart, course, effort);
  fly(kart, course, world);
  const step = vec.fromAngle(kart.travel, kart.speed * SECONDS);
  kart.x += step.x;
  kart.y += step.y;
}
