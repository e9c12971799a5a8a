/**
 * Wheels of Escape: steer a car that cannot stop round a canyon, so that its pursuers crash. It is
 * endless, and over at the third hit.
 */
import { type MoveOf, moves, PI, type Rules, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { bringArrivals, furnish } from './arena';
import { resolveCrashes } from './crashes';
import { chase, drift } from './driving';
import type { Cue, State } from './state';
import {
  carOf,
  type Handling,
  heatIndexAt,
  landOf,
  NITRO,
  type Options,
  POINTS,
  zealAt,
} from './tuning';

const move = moves.fields({ steer: moves.int(-1, 1) });
export type Move = MoveOf<typeof move>;

export function handlingOf({ ticks, nitroUntil, model, land }: State): Handling {
  const { speed, turn, grip } = ticks < nitroUntil ? NITRO : carOf(model);
  return { speed, turn, grip: grip * landOf(land).grip };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const state: State = {
      land: unlessUsual(options.land, 'canyon'),
      model: unlessUsual(options.car, 'rod'),
      started: false,
      ticks: 0,
      steer: 0,
      car: { x: 0, y: 0, angle: -PI / 2, velocity: { x: 0, y: 0 } },
      hearts: carOf(options.car).hearts,
      safeUntil: 0,
      nitroUntil: 0,
      chainUntil: 0,
      chain: 0,
      longestChain: 0,
      pursuers: [],
      arrivals: 0,
      rocks: [],
      cacti: [],
      drums: [],
      pickups: [],
      bombs: [],
      wrecks: 0,
      points: 0,
    };
    furnish(state, rng);
    return state;
  },

  play(state, { steer }) {
    if (state.started && steer === state.steer) return false;
    state.started = true;
    state.steer = steer;
    return true;
  },

  tick(state, world) {
    state.ticks += 1;
    const { ticks } = state;
    if (heatIndexAt(ticks) > heatIndexAt(ticks - 1)) world.cue({ kind: 'heat' });
    bringArrivals(state, world.rng);
    drift(state.car, state.steer, handlingOf(state));
    for (const pursuer of state.pursuers) chase(pursuer, state.car, zealAt(ticks), state.land);
    resolveCrashes(state, world);
  },

  status({ started, hearts, points, ticks }) {
    const score = points + POINTS.second * Math.floor(ticks / TICKS_PER_SECOND);
    if (hearts <= 0) return { phase: 'lost', score };
    return { phase: started ? 'running' : 'waiting', score };
  },
};
