/** Moto Highway Rush: ride through traffic from checkpoint to checkpoint, against the clock. */
import {
  approach,
  clamp,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type BikeId, machineOf, type Options, type RouteId, routeOf } from './garage';
import {
  bendAt,
  gapAfter,
  HALF_ROAD,
  knotAt,
  LANE_CHANGE,
  legAt,
  SIGHT_METRES,
  TRAFFIC_SPEED,
  type Vehicle,
  VEHICLES,
} from './highway';

export const BIKE = { halfWidth: 0.3, vergeSpeed: 24, brakedSpeed: 10 };
export const PASSES_A_BOOST = 4;
export const WOBBLE_TICKS = 80;
const PULL = { engine: 13, boost: 30, brake: 32 };
const OUTWARD_PUSH = 0.36;
const VERGE_WIDTH = 2;

const CLOSE_METRES = 1.05;
const CLOCK = { startSeconds: 34, legSeconds: 26, lessEachLeg: 1.4 };
const POINTS = { metre: 0.2, closePass: 20, checkpoint: 300 };
const LONGEST_STREAK = 5;
const SECOND = 1 / TICKS_PER_SECOND;

export interface State {
  bike?: BikeId;
  route?: RouteId;
  controls: { steer: number; brake: boolean } | null;
  x: number;
  z: number;
  speed: number;
  sideSpeed: number;
  traffic: Vehicle[];
  ticksLeft: number;
  charge: number;
  boostTicks: number;
  wobbleTicks: number;
  streak: number;
  closePasses: number;
  checkpoints: number;
  bonus: number;
}

const move = moves.union([
  moves.fields({ steer: moves.int(-1, 1), brake: moves.flag() }),
  moves.fields({ boost: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'crash' | 'boost' }
  | { kind: 'close'; side: number; points: number }
  | { kind: 'checkpoint'; seconds: number };

export const driftOf = ({ z, speed }: State): number => -OUTWARD_PUSH * bendAt(z) * speed * speed;

function fillRoad(state: State, rng: Rng): void {
  const leg = legAt(state.z) + routeOf(state.route).firstLeg;
  for (
    let last = state.traffic.at(-1);
    !last || last.z < state.z + SIGHT_METRES;
    last = state.traffic.at(-1)
  ) {
    state.traffic.push(
      ...knotAt((last?.z ?? state.z - 20) + gapAfter(leg), (last?.id ?? 0) + 1, leg, rng),
    );
  }
  state.traffic = state.traffic.filter(({ z }) => z > state.z - 40);
}

function ride(state: State, { steer, brake }: NonNullable<State['controls']>): void {
  const machine = machineOf(state.bike);
  const isBoosting = state.boostTicks > 0;
  const isOnVerge = Math.abs(state.x) > HALF_ROAD;
  const limit = brake
    ? BIKE.brakedSpeed
    : isOnVerge
      ? BIKE.vergeSpeed
      : isBoosting
        ? machine.boostSpeed
        : machine.topSpeed;
  const pull = state.speed > limit ? PULL.brake : isBoosting ? PULL.boost : PULL.engine;
  state.speed = approach(state.speed, limit, pull * SECOND);
  state.sideSpeed = approach(state.sideSpeed, steer * machine.sideSpeed, machine.sideGrip * SECOND);
  state.x = clamp(
    state.x + (state.sideSpeed + driftOf(state)) * SECOND,
    -HALF_ROAD - VERGE_WIDTH,
    HALF_ROAD + VERGE_WIDTH,
  );
  state.z += state.speed * SECOND;
}

/** A tick closes far less than a car's length, so none can be ridden through. */
function meet(state: State, vehicle: Vehicle, { cue }: World<Cue>): void {
  const { halfWidth, length } = VEHICLES[vehicle.model];
  vehicle.z += TRAFFIC_SPEED * SECOND;
  if (vehicle.z - state.z < LANE_CHANGE.move)
    vehicle.x = approach(vehicle.x, vehicle.goal, LANE_CHANGE.speed * SECOND);
  if (state.z < vehicle.z - 1 || vehicle.passed) return;
  const clearance = Math.abs(vehicle.x - state.x) - halfWidth - BIKE.halfWidth;
  if (clearance < 0) {
    Object.assign(state, {
      speed: machineOf(state.bike).crashSpeed,
      z: Math.min(state.z, vehicle.z - 1),
      boostTicks: 0,
      wobbleTicks: WOBBLE_TICKS,
      streak: 0,
    });
    return cue({ kind: 'crash' });
  }
  vehicle.passed = state.z > vehicle.z + length / 2;
  if (!vehicle.passed || clearance > CLOSE_METRES) return;
  state.streak = Math.min(LONGEST_STREAK, state.streak + 1);
  state.charge = Math.min(PASSES_A_BOOST, state.charge + 1);
  state.closePasses += 1;
  state.bonus += POINTS.closePass * state.streak;
  cue({
    kind: 'close',
    side: Math.sign(vehicle.x - state.x),
    points: POINTS.closePass * state.streak,
  });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const tallies = {
      charge: 0,
      boostTicks: 0,
      wobbleTicks: 0,
      streak: 0,
      closePasses: 0,
      checkpoints: 0,
      bonus: 0,
    };
    const state: State = {
      bike: unlessUsual(options.bike, 'falcon'),
      route: unlessUsual(options.route, 'coast'),
      controls: null,
      x: 0,
      z: 0,
      speed: 0,
      sideSpeed: 0,
      traffic: [],
      ticksLeft: CLOCK.startSeconds * TICKS_PER_SECOND,
      ...tallies,
    };
    fillRoad(state, rng);
    return state;
  },

  play(state, played, { cue }) {
    if ('steer' in played) {
      if (played.steer === state.controls?.steer && played.brake === state.controls.brake)
        return false;
      state.controls = { steer: played.steer, brake: played.brake };
      return true;
    }
    if (state.charge < PASSES_A_BOOST) return false;
    Object.assign(state, { charge: 0, boostTicks: machineOf(state.bike).boostTicks });
    cue({ kind: 'boost' });
    return true;
  },

  tick(state, world) {
    if (!state.controls) return;
    ride(state, state.controls);
    state.ticksLeft -= 1;
    state.boostTicks = Math.max(0, state.boostTicks - 1);
    state.wobbleTicks = Math.max(0, state.wobbleTicks - 1);
    for (const vehicle of state.traffic) meet(state, vehicle, world);
    fillRoad(state, world.rng);
    if (legAt(state.z) <= state.checkpoints) return;
    const seconds = Math.max(
      0,
      Math.round(CLOCK.legSeconds - CLOCK.lessEachLeg * state.checkpoints),
    );
    state.checkpoints += 1;
    state.ticksLeft += seconds * TICKS_PER_SECOND;
    state.bonus += POINTS.checkpoint * routeOf(state.route).worth;
    world.cue({ kind: 'checkpoint', seconds });
  },

  status: ({ controls, ticksLeft, z, bonus }) => ({
    phase: ticksLeft <= 0 ? 'lost' : controls ? 'running' : 'waiting',
    score: Math.floor(z * POINTS.metre) + bonus,
  }),
};
