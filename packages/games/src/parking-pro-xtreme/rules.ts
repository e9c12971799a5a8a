/**
 * Parking Pro Xtreme: drive to the marked bay and stop inside it, straight. The clock starts with
 * the first touch of the controls. A run is lost by wrecking the car or by running out of time.
 */
import {
  approach,
  at,
  DEGREE,
  type MoveOf,
  moves,
  type Phase,
  type Rng,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import type { Pose } from '../kits/cars/hull';
import { fitOf } from './bay';
import { drive } from './car';
import { resolveKnocks } from './knocks';
import { scoreOf } from './score';
import { siteOf } from './site';
import { carHull, type Cue, type Options, type State, WRECKED } from './state';
import { moveTraffic, startTraffic } from './traffic';

export const SETTLE_TICKS = 36;
export const LIMIT_TICKS = 4 * 60 * TICKS_PER_SECOND;
const STOPPED_SPEED = 0.15;
const GATE_SENSOR_METRES = 6;
const GATE_LIFT_TICKS = 70;
const SKEW_DEGREES = [3, 8] as const;

const PHASES: Record<State['stage'], Phase> = {
  ready: 'waiting',
  driving: 'running',
  parked: 'won',
  wrecked: 'lost',
  late: 'lost',
};

const move = moves.fields({ steer: moves.int(-1, 1), pedal: moves.int(-1, 1) });
export type Move = MoveOf<typeof move>;

/** No nearer the bay, but another driver's turns of the wheel now lead somewhere else. */
function leftAskew({ x, y, angle }: Pose, rng: Rng): Pose {
  const skew = rng.pick([-1, 1]) * rng.range(...SKEW_DEGREES) * DEGREE;
  return { x, y, angle: angle + skew };
}

function workGates(state: State, { cue }: World<Cue>): void {
  siteOf(state).gates.forEach((gate, index) => {
    const lift = at(state.gates, index);
    const called = vec.distance(gate, state.car) < GATE_SENSOR_METRES;
    if (called && lift === 0) cue({ kind: 'gate' });
    state.gates[index] = approach(lift, Number(called), 1 / GATE_LIFT_TICKS);
  });
}

function judge(state: State, { cue }: World<Cue>): void {
  const site = siteOf(state);
  const stopped = state.controls.pedal === 0 && vec.length(state.car.velocity) < STOPPED_SPEED;
  const settling = stopped && fitOf(carHull(state), site) === 'good';
  state.settledTicks = settling ? state.settledTicks + 1 : 0;
  state.nearestMetres = Math.min(state.nearestMetres, vec.distance(state.car, site.bay));

  if (state.damage >= WRECKED) state.stage = 'wrecked';
  else if (state.settledTicks >= SETTLE_TICKS) state.stage = 'parked';
  else if (state.ticks >= LIMIT_TICKS) state.stage = 'late';
  if (state.stage === 'parked' || state.stage === 'wrecked') cue({ kind: state.stage });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, varied, options }) {
    const site = siteOf({ level });
    const pose = varied ? leftAskew(site.start, rng) : site.start;
    return {
      level,
      coachwork: unlessUsual(options.car, 'sports'),
      stage: 'ready',
      ticks: 0,
      car: { ...pose, speed: 0, velocity: { x: 0, y: 0 }, wheelAngle: 0 },
      controls: { steer: 0, pedal: 0 },
      traffic: startTraffic(site),
      gates: site.gates.map(() => 0),
      toppled: site.cones.map(() => null),
      damage: 0,
      shakenUntil: 0,
      settledTicks: 0,
      nearestMetres: vec.distance(site.start, site.bay),
    };
  },

  play(state, { steer, pedal }) {
    if (steer === state.controls.steer && pedal === state.controls.pedal) return false;
    state.controls = { steer, pedal };
    state.stage = 'driving';
    return true;
  },

  tick(state, world) {
    const site = siteOf(state);
    state.ticks += 1;
    drive(state.car, state.controls, site);
    moveTraffic(state.traffic, site, carHull(state), () => world.cue({ kind: 'honk' }));
    workGates(state, world);
    resolveKnocks(state, world);
    judge(state, world);
  },

  status: (state) => ({ phase: PHASES[state.stage], score: scoreOf(state) }),
};
