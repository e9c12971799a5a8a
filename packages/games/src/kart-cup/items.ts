/** What comes out of crates. The further back a kart is, the better its luck. */
import { approach, at, lerp, type Rng, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import type { Course } from './course';
import { boost, strike } from './kart';
import { gapAlong, wrapped } from '../kits/racing/road';
import type { Item, Kart, Race, RaceWorld, Rocket } from './state';

/** The first track that has each, and its odds for the leader and for the last. */
const ODDS: Record<Item, { fromTrack: number; first: number; last: number }> = {
  chilli: { fromTrack: 0, first: 2, last: 6 },
  honey: { fromTrack: 0, first: 6, last: 0 },
  rocket: { fromTrack: 0, first: 1, last: 3 },
  bubble: { fromTrack: 1, first: 3, last: 0.5 },
  comet: { fromTrack: 2, first: -2, last: 3 },
  storm: { fromTrack: 4, first: -2, last: 1.2 },
};
const TICKS = { roulette: 55, chilli: 85, comet: 270, storm: 130, rocket: 300 };
const ROCKET = { speed: 56, swerve: 0.3, reach: 2.2 };
const HONEY = { behind: 3.2, reach: 1.9, most: 10 };

export const ITEMS = Object.keys(ODDS) as Item[];

export function drawItem(race: Race, kart: Kart, rng: Rng): void {
  const behind = (kart.place - 1) / (race.karts.length - 1);
  const known = ITEMS.filter((item) => ODDS[item].fromTrack <= race.track);
  kart.item = rng.weighted(known, (item) =>
    Math.max(0, lerp(ODDS[item].first, ODDS[item].last, behind)),
  );
  kart.timers.roulette = TICKS.roulette;
}

export function canFire({ item, timers }: Kart): boolean {
  return item !== null && timers.roulette === 0 && timers.spin === 0;
}

function callStorm({ karts }: Race, caller: Kart, world: RaceWorld): void {
  for (const kart of karts) {
    if (kart.place >= caller.place || kart.timers.comet > 0) continue;
    if (kart.hasBubble) strike(kart, caller.id, world);
    else kart.timers.shrunk = TICKS.storm;
  }
}

export function fire(race: Race, kart: Kart, world: RaceWorld): void {
  const { id: owner, item, along, side } = kart;
  if (item === null) return;
  kart.item = null;
  world.cue({ kind: 'used', kart: owner, item });
  switch (item) {
    case 'chilli':
      return boost(kart, TICKS.chilli, 'chilli', world);
    case 'bubble':
      kart.hasBubble = true;
      return;
    case 'comet':
      kart.timers.comet = TICKS.comet;
      return;
    case 'storm':
      return callStorm(race, kart, world);
    case 'honey': {
      const spot = vec.subtract(kart, vec.fromAngle(kart.travel, HONEY.behind));
      race.honeys = [...race.honeys, { ...spot, along, side, owner }].slice(-HONEY.most);
      return;
    }
    case 'rocket': {
      const target = race.karts.find(({ place }) => place === kart.place - 1)?.id ?? null;
      race.rockets.push({ along, side, owner, target, ticksLeft: TICKS.rocket });
    }
  }
}

/** A rocket keeps to the road, so the short cut shakes it off. False once it is spent. */
function flyRocket(rocket: Rocket, { karts }: Race, { road }: Course, world: RaceWorld): boolean {
  rocket.along = wrapped(rocket.along + ROCKET.speed / TICKS_PER_SECOND, road.length);
  if (rocket.target !== null) {
    rocket.side = approach(rocket.side, at(karts, rocket.target).side, ROCKET.swerve);
  }
  const victim = karts.find(
    (kart) =>
      kart.id !== rocket.owner &&
      kart.surface !== 'cut' &&
      Math.abs(gapAlong(road, rocket.along, kart.along)) < ROCKET.reach &&
      Math.abs(kart.side - rocket.side) < ROCKET.reach,
  );
  if (victim) strike(victim, rocket.owner, world);
  rocket.ticksLeft -= 1;
  return !victim && rocket.ticksLeft > 0;
}

export function moveItems(race: Race, course: Course, world: RaceWorld): void {
  race.rockets = race.rockets.filter((rocket) => flyRocket(rocket, race, course, world));
  race.honeys = race.honeys.filter((honey) => {
    const victim = race.karts.find(
      (kart) => kart.air < 1 && vec.distance(kart, honey) < HONEY.reach,
    );
    if (victim) strike(victim, honey.owner === victim.id ? null : honey.owner, world);
    return !victim;
  });
}
