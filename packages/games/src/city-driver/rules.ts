import { at, range, type Rng, type Rules, vec, type Vec, type World } from '@playloft/engine/rules';
import type { Medal } from '../kits/racing/medals';
import { drive, type Happening, parkAt } from './cab';
import { SHIFT_TICKS, targetsOf, tastesOn } from './shifts';
import {
  CABS,
  type Cue,
  type Fare,
  type Move,
  move,
  type Options,
  type State,
  type Taste,
} from './state';
import { towIfStuck } from './tow';
import { CELL, START, townOf } from './town';

export const STAND_METRES = 8;
const FARES_WAITING = 7;
const HALT_TICKS = 28;
const STAR_POINTS = 80;

/** A tip begins at this share of the price. */
const FIRST_TIP: Record<Taste, number> = { hurry: 1.1, thrill: 0.15, cake: 0.8, sights: 0.15 };
/** A hare's tip shrinks by this much a tick, and a fox's grows by this much for each tick of a skid. */
const TICK_TIP = { hurry: 0.19, skid: 0.6 };
const TIPS = { jump: 90, brush: 35, park: 80, bump: 60 };

const blocksApart = (one: Vec, other: Vec): number =>
  (Math.abs(one.x - other.x) + Math.abs(one.y - other.y)) / (2 * CELL);

export function medalOf({ level, takings }: State): Medal {
  return targetsOf(level).filter((least) => takings >= least).length as Medal;
}

function hail(level: number, taken: readonly Vec[], rng: Rng, wanted?: Vec): Fare {
  const { stands } = townOf(level);
  const from =
    wanted ??
    rng.pick(stands.filter((stand) => taken.every((other) => blocksApart(stand, other) > 0.9)));
  const to = rng.pick(
    stands.filter((stand) => blocksApart(stand, from) >= 2 && blocksApart(stand, from) <= 3),
  );
  return {
    taste: rng.pick(tastesOn(level)),
    from: { ...from },
    to: { ...to },
    price: 40 + 40 * blocksApart(from, to),
  };
}

function tip(state: State, why: keyof typeof TIPS, world: World<Cue>): void {
  const { ride, cab } = state;
  if (!ride) return;
  const amount =
    why === 'bump' ? -Math.round(Math.min(ride.tip, TIPS.bump * CABS[cab.id].cushion)) : TIPS[why];
  ride.tip = Math.max(0, ride.tip + amount);
  if (amount !== 0) world.cue({ kind: 'tip', why, amount });
}

function react(state: State, kind: Happening, world: World<Cue>): void {
  const { cab, ride, stars, level } = state;
  if (kind === 'bump' && cab.soreTicks > 0) return;
  if (kind === 'bump') cab.soreTicks = 50;
  world.cue({ kind });
  if (ride?.taste === 'thrill' && (kind === 'jump' || kind === 'brush')) tip(state, kind, world);
  if (ride?.taste === 'cake' && (kind === 'bump' || kind === 'land')) tip(state, 'bump', world);
  const park = parkAt(townOf(level), cab);
  if (kind !== 'jump' || stars.includes(park)) return;
  stars.push(park);
  state.takings += STAR_POINTS;
  world.cue({ kind: 'star' });
}

function carry(state: State, world: World<Cue>): void {
  const { cab, ride, level } = state;
  if (!ride) return;
  const park = parkAt(townOf(level), cab);
  if (ride.taste === 'hurry') ride.tip = Math.max(0, ride.tip - TICK_TIP.hurry);
  // Skidding in circles earns no more than the price.
  if (
    ride.taste === 'thrill' &&
    Math.abs(cab.heading - cab.travel) > 0.3 &&
    cab.speed > 10 &&
    ride.tip < ride.price
  )
    ride.tip += TICK_TIP.skid;
  if (ride.taste === 'thrill') ride.tip = Math.min(ride.tip, 2 * ride.price);
  if (ride.taste === 'sights' && park >= 0 && !ride.seen.includes(park)) {
    ride.seen.push(park);
    tip(state, 'park', world);
  }
  if (vec.distance(cab, ride.to) > STAND_METRES) return;
  const paid = { taste: ride.taste, price: ride.price, tip: Math.round(ride.tip) };
  state.takings += paid.price + paid.tip;
  state.fares += 1;
  state.ride = null;
  cab.haltTicks = HALT_TICKS;
  world.cue({ kind: 'paid', ...paid });
}

function pickUp(state: State, world: World<Cue>): void {
  const { cab, waiting, level } = state;
  const index = waiting.findIndex(({ from }) => vec.distance(cab, from) < STAND_METRES);
  if (index < 0 || cab.haltTicks > 0) return;
  const fare = at(waiting, index);
  waiting[index] = hail(
    level,
    waiting.map(({ from }) => from),
    world.rng,
  );
  state.ride = { ...fare, tip: FIRST_TIP[fare.taste] * fare.price, seen: [] };
  cab.haltTicks = HALT_TICKS;
  world.cue({ kind: 'boarded', taste: fare.taste });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const waiting = [hail(level, [], rng, { x: START.x + CELL, y: START.y })];
    for (const _ of range(FARES_WAITING - 1))
      waiting.push(
        hail(
          level,
          waiting.map(({ from }) => from),
          rng,
        ),
      );
    const still = {
      heading: 0,
      travel: 0,
      speed: 0,
      wheel: 0,
      height: 0,
      rise: 0,
      haltTicks: 0,
      soreTicks: 0,
    };
    const cab = {
      id: options.cab,
      ...START,
      ...still,
      brushing: -1,
      stall: { ...START, ticks: 0 },
    };
    return {
      level,
      cab,
      controls: null,
      clock: 0,
      trafficTicks: rng.int(0, 1200),
      waiting,
      ride: null,
      stars: [],
      takings: 0,
      fares: 0,
    };
  },
  play(state, controls) {
    state.controls = { ...controls };
    return true;
  },
  tick(state, world) {
    if (!state.controls) return;
    state.clock += 1;
    for (const happening of drive(state, state.controls)) react(state, happening, world);
    if (towIfStuck(state.cab, townOf(state.level))) world.cue({ kind: 'towed' });
    if (state.ride) carry(state, world);
    else pickUp(state, world);
    if (state.clock === SHIFT_TICKS) world.cue({ kind: 'finish', medal: medalOf(state) });
  },
  status(state) {
    const score = state.takings;
    if (state.clock >= SHIFT_TICKS) return { phase: medalOf(state) > 0 ? 'won' : 'lost', score };
    return { phase: state.controls ? 'running' : 'waiting', score };
  },
};
