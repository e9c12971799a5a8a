/** One race, from the grid to the flag. */
import { at, clamp, type Rng, type Strength, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { jostle, keepOnCourse, meetFeatures } from './contact';
import { type Course, courseOf } from './course';
import type { DriverId } from './drivers';
import { fire, moveItems } from './items';
import { boost, drive } from './kart';
import { pilot, wantsToFire } from './pilot';
import { pointAt, wrapped } from '../kits/racing/road';
import { type Kart, PLAYER, type Race, type RaceWorld, type Style } from './state';

export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
/** The drift button, pressed within this long before the off, gives a flying start. */
const FLYING_START_TICKS = 60;
const LAP_OF_HONOUR_TICKS = 150;
/** How long the race waits for the player once everyone else is home. */
const GRACE_TICKS = 20 * TICKS_PER_SECOND;
const THINK_EVERY_TICKS = 5;

/** `easing` is the most that a rival slows when far ahead of the player, and `chasing` the reverse. */
const RIVALS = {
  easy: {
    pace: 0.875,
    drifts: 0.3,
    cuts: 0.1,
    sight: 16,
    easing: 0.12,
    chasing: 0.17,
    fires: 0.015,
  },
  medium: {
    pace: 0.985,
    drifts: 0.7,
    cuts: 0.3,
    sight: 28,
    easing: 0.06,
    chasing: 0.09,
    fires: 0.04,
  },
  hard: { pace: 1.015, drifts: 1, cuts: 0.6, sight: 40, easing: 0.02, chasing: 0.06, fires: 0.1 },
} satisfies Record<Strength, unknown>;
/** Rivals gain this much pace with each track, and each has this much less than the one before. */
const PACE_STEP = { track: 0.004, rival: 0.011 };
const PULL_METRES = 110;

export const EXPERT: Style = { pace: 1, lane: 0, drifts: true, takesCut: true, sight: 40 };

function styleOf(id: number, track: number, strength: Strength, rng: Rng): Style {
  if (id === PLAYER) return EXPERT;
  const { pace, drifts, cuts, sight } = RIVALS[strength];
  return {
    pace: pace + PACE_STEP.track * track - PACE_STEP.rival * (id - 1),
    lane: rng.range(-3, 3),
    drifts: rng.chance(drifts),
    takesCut: rng.chance(cuts),
    sight,
  };
}

/** The quickest rival is on pole, and the player at the back. */
export function lineUp(
  { track, laps, strength }: { track: number; laps: number; strength: Strength },
  drivers: readonly DriverId[],
  rng: Rng,
): Race {
  const { road, features } = courseOf(track);
  const karts = drivers.map((driver, id): Kart => {
    const place = id === PLAYER ? drivers.length : id;
    const metres = -2 - 3.4 * place;
    const side = place % 2 === 0 ? 2.6 : -2.6;
    const { x, y, angle } = pointAt(road, metres, side);
    return {
      id,
      driver,
      place,
      x,
      y,
      side,
      metres,
      along: wrapped(metres, road.length),
      style: styleOf(id, track, strength, rng),
      controls: { steer: 0, drift: false, brake: false },
      heading: angle,
      travel: angle,
      speed: 0,
      wheel: 0,
      surface: 'road',
      air: 0,
      rise: 0,
      isFlying: false,
      tricked: false,
      drift: 0,
      charge: 0,
      gems: 0,
      item: null,
      hasBubble: false,
      timers: { boost: 0, spin: 0, safe: 0, comet: 0, shrunk: 0, roulette: 0, mud: 0 },
      lapTicks: [],
    };
  });
  const backAt = features.map(() => -COUNTDOWN_TICKS);
  return {
    track,
    laps,
    ticks: -COUNTDOWN_TICKS,
    karts,
    rockets: [],
    honeys: [],
    backAt,
    endsAt: null,
  };
}

export function isHome({ laps }: Race, { lapTicks }: Kart): boolean {
  return lapTicks.length >= laps;
}

/** Before the off, a kart's `charge` counts how long its engine has been revved. */
function countDown(race: Race, strength: Strength, world: RaceWorld): void {
  if (race.ticks % TICKS_PER_SECOND === 0) {
    world.cue({ kind: 'count', left: Math.abs(race.ticks / TICKS_PER_SECOND) });
  }
  for (const kart of race.karts) {
    kart.charge = kart.controls.drift ? kart.charge + 1 : 0;
    if (race.ticks < 0) continue;
    const isTimed = kart.charge > 0 && kart.charge <= FLYING_START_TICKS;
    const isFlying = kart.id === PLAYER ? isTimed : world.rng.chance(RIVALS[strength].cuts);
    if (isFlying) boost(kart, 70, 'start', world);
    kart.charge = 0;
  }
}

/** Rivals ease off a little when far ahead of the player, and try harder when far behind. */
function effortOf(race: Race, kart: Kart, strength: Strength): number {
  if (kart.id === PLAYER) return 1;
  const { easing, chasing } = RIVALS[strength];
  const lead = clamp((kart.metres - at(race.karts, PLAYER).metres) / PULL_METRES, -1, 1);
  return kart.style.pace * (1 - lead * (lead > 0 ? easing : chasing));
}

function think(race: Race, kart: Kart, course: Course, strength: Strength, world: RaceWorld): void {
  kart.controls = pilot(race, kart, course, kart.style);
  if (isHome(race, kart) || !wantsToFire(race, kart, course)) return;
  if (world.rng.chance(RIVALS[strength].fires)) fire(race, kart, world);
}

/** Those who are home keep the places in which they came. */
function rank(race: Race): void {
  const racing = race.karts.filter((kart) => !isHome(race, kart));
  racing.sort((one, other) => other.metres - one.metres || one.id - other.id);
  const taken = race.karts.length - racing.length;
  racing.forEach((kart, index) => (kart.place = taken + index + 1));
}

function countLaps(race: Race, { road }: Course, world: RaceWorld): void {
  for (const kart of race.karts) {
    if (isHome(race, kart) || kart.metres < (kart.lapTicks.length + 1) * road.length) continue;
    kart.lapTicks.push(race.ticks);
    if (!isHome(race, kart)) {
      world.cue({ kind: 'lap', kart: kart.id, lap: kart.lapTicks.length + 1 });
      continue;
    }
    world.cue({ kind: 'finish', kart: kart.id, place: kart.place });
    if (kart.id === PLAYER) race.endsAt = race.ticks + LAP_OF_HONOUR_TICKS;
    else if (kart.place === race.karts.length - 1) race.endsAt ??= race.ticks + GRACE_TICKS;
  }
}

export function tickRace(race: Race, strength: Strength, world: RaceWorld): void {
  const course = courseOf(race.track);
  if (race.ticks <= 0) countDown(race, strength, world);
  race.ticks += 1;
  if (race.ticks <= 0) return;

  for (const kart of race.karts) {
    const isComputer = kart.id !== PLAYER || isHome(race, kart);
    const isDue = (race.ticks + kart.id) % THINK_EVERY_TICKS === 0;
    if (isComputer && isDue) think(race, kart, course, strength, world);
    drive(kart, course, effortOf(race, kart, strength), world);
  }
  jostle(race.karts, world);
  for (const kart of race.karts) keepOnCourse(kart, course, world);
  meetFeatures(race, course, world);
  moveItems(race, course, world);
  rank(race);
  countLaps(race, course, world);
}
