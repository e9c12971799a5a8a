/** Hill Top Heroes: drive over the hills to the flag, on one tank at a time, right way up. */
import {
  at,
  clamp,
  type MoveOf,
  moves,
  range,
  type Rules,
  TAU,
  TICKS_PER_SECOND,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type Buggy, drive, hasCrashed, parkedBuggy } from './buggy';
import { groundAt, RAMP, STEEP_TRACKS, type Track, TRACKS } from './tracks';
import { type Options, vehicleOf } from './vehicles';

export const TANK_TICKS = 20 * TICKS_PER_SECOND;
/** A dry buggy may still roll this long, perhaps as far as a can. */
const COASTING_TICKS = 4 * TICKS_PER_SECOND;
const PICKUP_REACH = 1.7;
/** The flat ground on which a buggy may start. */
const GRID_METRES = 3;

const LONG_JUMP_TICKS = 70;
/** A landing counts once it has been survived for this long. */
const STEADY_TICKS = 12;
const POINTS = { coin: 10, flip: 250, airTick: 1, metre: 1, finish: 500, metrePerSecond: 60 };

export type Ending = 'flag' | 'crash' | 'dry';

export interface State {
  level: number;
  isSteep?: true;
  begun: boolean;
  ticks: number;
  pedal: number;
  buggy: Buggy;
  fuel: number;
  coins: Vec[];
  cans: Vec[];
  coinsTaken: number;
  jump: { ticks: number; turned: number; landedTicks: number };
  flips: number;
  furthest: number;
  bonus: number;
  ending: Ending | null;
}

const move = moves.fields({ pedal: moves.int(-1, 1) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'coin' | 'can'; spot: Vec }
  | { kind: 'stunt'; flips: number; points: number }
  | { kind: 'touchdown' | 'crash' };

export const trackOf = ({ level, isSteep }: Pick<State, 'level' | 'isSteep'>): Track =>
  at(isSteep ? STEEP_TRACKS : TRACKS, level - 1);

/** Every so many metres, short of the flag. */
function spotsAlong(track: Track, spacing: number, first: number): Vec[] {
  return range(Math.ceil((track.length - 15 - first) / spacing)).map((index) => {
    const x = first + index * spacing;
    return { x, y: groundAt(track, x) - 1.1 };
  });
}

/** In rows of five, but none where a buggy is flying from a ramp. */
function coinsAlong(track: Track): Vec[] {
  return spotsAlong(track, 1.6, 12).filter(
    ({ x }, index) => index % 13 < 5 && (x < RAMP.spacing || x % RAMP.spacing > 36),
  );
}

function gather(state: State, { cue }: World<Cue>): void {
  const { buggy } = state;
  const coin = state.coins.find((spot) => vec.distance(spot, buggy) < PICKUP_REACH);
  // A can is caught from any height, so that a good jump is not punished.
  const can = state.cans.find(({ x }) => Math.abs(x - buggy.x) < PICKUP_REACH);
  if (coin) {
    state.coins = state.coins.filter((spot) => spot !== coin);
    state.coinsTaken += 1;
    cue({ kind: 'coin', spot: coin });
  }
  if (!can) return;
  state.cans = state.cans.filter((spot) => spot !== can);
  state.fuel = TANK_TICKS;
  cue({ kind: 'can', spot: can });
}

function judgeJump(state: State, { cue }: World<Cue>): void {
  const { buggy, jump } = state;
  jump.turned += buggy.spin / TICKS_PER_SECOND;
  if (!buggy.grounded && jump.landedTicks === 0) {
    jump.ticks += 1;
    return;
  }
  if (jump.landedTicks === 0 && jump.ticks > STEADY_TICKS) cue({ kind: 'touchdown' });
  jump.landedTicks += 1;
  if (jump.ticks > STEADY_TICKS && jump.landedTicks < STEADY_TICKS) return;
  const flips = Math.floor(Math.abs(jump.turned) / TAU + 0.3);
  const points =
    flips * POINTS.flip + (jump.ticks >= LONG_JUMP_TICKS ? jump.ticks * POINTS.airTick : 0);
  // Only on new ground, or one ramp could be jumped for points until the tank ran dry.
  if (points > 0 && buggy.x >= state.furthest - 1) {
    state.flips += flips;
    state.bonus += points;
    cue({ kind: 'stunt', flips, points });
  }
  state.jump = { ticks: 0, turned: 0, landedTicks: 0 };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, varied, options }) {
    const isSteep = options.ramps === 'steep' || undefined;
    const track = trackOf({ level, isSteep });
    return {
      level,
      isSteep,
      begun: false,
      ticks: 0,
      pedal: 0,
      buggy: {
        ...parkedBuggy(),
        model: unlessUsual(options.vehicle, 'buggy'),
        x: varied ? rng.range(0, GRID_METRES) : 0,
      },
      fuel: TANK_TICKS,
      coins: coinsAlong(track),
      cans: spotsAlong(track, track.canSpacing, track.canSpacing + 28),
      coinsTaken: 0,
      jump: { ticks: 0, turned: 0, landedTicks: 0 },
      flips: 0,
      furthest: 0,
      bonus: 0,
      ending: null,
    };
  },

  play(state, { pedal }) {
    if (pedal === state.pedal) return false;
    state.pedal = pedal;
    state.begun = true;
    state.buggy.stunting = !state.buggy.grounded;
    return true;
  },

  tick(state, world) {
    const { buggy } = state;
    const track = trackOf(state);
    state.ticks += 1;
    state.fuel -= vehicleOf(buggy.model).thirst;
    drive(buggy, track, state.fuel > 0 ? state.pedal : 0);
    state.furthest = clamp(buggy.x, state.furthest, track.length);
    gather(state, world);
    if (hasCrashed(buggy, track)) {
      state.ending = 'crash';
      return world.cue({ kind: 'crash' });
    }
    judgeJump(state, world);
    if (state.fuel < -COASTING_TICKS) state.ending = 'dry';
    if (buggy.x < track.length) return;
    state.ending = 'flag';
    state.bonus +=
      POINTS.finish + (POINTS.metrePerSecond * track.length * TICKS_PER_SECOND) / state.ticks;
  },

  status({ begun, ending, furthest, coinsTaken, bonus }) {
    const score = Math.floor(furthest * POINTS.metre + coinsTaken * POINTS.coin + bonus);
    if (ending) return { phase: ending === 'flag' ? 'won' : 'lost', score };
    return { phase: begun ? 'running' : 'waiting', score };
  },
};
