/** A cow is flung from a spoon once a day, and spends what she earns, until she reaches the moon. */
import {
  lerp,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  vec,
  type World,
} from '@playloft/engine/rules';
import { REACH, sow } from './country';
import { soar, uncork } from './flight';
import { breathOf, canAfford, launchSpeedOf, priceOf, takingsOf } from './gear';
import {
  type Cue,
  DAYS,
  type Flight,
  GEAR,
  type Gear,
  metresOf,
  MOON,
  type Options,
  type State,
} from './state';

const move = moves.union([
  moves.fields({ hold: moves.flag() }),
  moves.fields({ buy: moves.oneOf(GEAR) }),
  moves.fields({ press: moves.oneOf(['fizz', 'onward']) }),
]);
export type Move = MoveOf<typeof move>;

export const PERFECT_WIND = 0.88;
const WIND_PERIOD_TICKS = 110;
/** A spoon that is held this long goes off by itself, while it is slack. */
const MOST_WIND_TICKS = 4 * WIND_PERIOD_TICKS;
const LAUNCH = { angle: -0.68, height: 60, leastShare: 0.65, perfectShare: 1.08 };
const REST_TICKS = 40;
const POINTS = { aMetre: 2, moon: 3000, aSpareDay: 1000 };

/** Swings from 0 to 1 and back. */
export function windOf({ windTicks }: State): number {
  return 1 - Math.abs((2 * (windTicks % WIND_PERIOD_TICKS)) / WIND_PERIOD_TICKS - 1);
}

function freshFlight(): Flight {
  const tallies = { boostTicks: 0, sincePress: 0, pressGap: 0, kicks: 0, stars: 0, restTicks: 0 };
  return { x: 0, y: -LAUNCH.height, velocity: { x: 0, y: 0 }, breath: 0, bottles: 0, ...tallies };
}

function beginDay(state: State, rng: Rng): void {
  Object.assign(state, {
    step: 'ready',
    day: state.day + 1,
    isHolding: false,
    windTicks: 0,
    sown: 400,
  });
  state.flight = { ...freshFlight(), breath: breathOf(state), bottles: state.gear.fizz };
  state.things = [];
  sow(state, rng);
}

function fling(state: State, world: World<Cue>): void {
  const isPerfect = windOf(state) >= PERFECT_WIND;
  const share = isPerfect ? LAUNCH.perfectShare : lerp(LAUNCH.leastShare, 1, windOf(state));
  state.flight.velocity = vec.fromAngle(LAUNCH.angle, share * launchSpeedOf(state));
  state.step = 'flying';
  world.cue({ kind: 'flung', isPerfect });
}

function hold(state: State, isHolding: boolean, world: World<Cue>): boolean {
  const { flight } = state;
  if (state.step === 'shop' || isHolding === state.isHolding) return false;
  state.isHolding = isHolding;
  if (state.step === 'ready') state.step = 'winding';
  else if (state.step === 'winding') fling(state, world);
  else if (isHolding) Object.assign(flight, { pressGap: flight.sincePress, sincePress: 0 });
  return true;
}

function buy(state: State, item: Gear, world: World<Cue>): boolean {
  if (state.step !== 'shop' || !canAfford(state, item)) return false;
  state.coins -= priceOf(state, item) ?? 0;
  state.gear[item] += 1;
  world.cue({ kind: 'bought', level: state.gear[item] });
  return true;
}

function rest(state: State, world: World<Cue>): void {
  const { x } = state.flight;
  state.takings = takingsOf(state);
  state.coins += state.takings;
  state.best = Math.max(state.best, x);
  if (state.camps.every((camp) => Math.abs(camp - x) > 4 * REACH.camp)) state.camps.push(x);
  state.step = state.day < DAYS ? 'shop' : 'over';
  world.cue({ kind: 'rested', metres: metresOf(x) });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { options: { cow } }) {
    const state: State = {
      cow,
      step: 'ready',
      day: 0,
      gear: { spoon: 0, wings: 0, wellies: 0, fizz: 0, bell: 0 },
      coins: 0,
      takings: 0,
      isHolding: false,
      windTicks: 0,
      flight: freshFlight(),
      things: [],
      sown: 0,
      camps: [],
      best: 0,
    };
    beginDay(state, rng);
    return state;
  },
  play(state, chosen, world) {
    if ('hold' in chosen) return hold(state, chosen.hold, world);
    if ('buy' in chosen) return buy(state, chosen.buy, world);
    if (chosen.press === 'onward') {
      if (state.step !== 'shop') return false;
      beginDay(state, world.rng);
      return true;
    }
    if (state.step !== 'flying' || !uncork(state)) return false;
    world.cue({ kind: 'fizzed' });
    return true;
  },
  tick(state, world) {
    const { flight, best } = state;
    if (state.step === 'winding') {
      state.windTicks += 1;
      if (state.windTicks >= MOST_WIND_TICKS) fling(state, world);
      return;
    }
    const before = flight.x;
    soar(state, world);
    sow(state, world.rng);
    if (best > 0 && before <= best && flight.x > best) world.cue({ kind: 'record' });
    if (flight.restTicks >= REST_TICKS) rest(state, world);
    if (flight.x < MOON) return;
    state.step = 'moon';
    world.cue({ kind: 'moon', day: state.day });
  },
  status(state) {
    const score = POINTS.aMetre * metresOf(Math.min(MOON, Math.max(state.flight.x, state.best)));
    if (state.step === 'moon')
      return { phase: 'won', score: score + POINTS.moon + POINTS.aSpareDay * (DAYS - state.day) };
    if (state.step === 'over') return { phase: 'lost', score };
    return {
      phase: state.step === 'ready' || state.step === 'shop' ? 'waiting' : 'running',
      score,
    };
  },
};
