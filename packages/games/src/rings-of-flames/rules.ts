/** Rings of Flames: flap a winged ball along, and drop it down through every burning hoop. */
import {
  at,
  approach,
  type MoveOf,
  moves,
  type Rules,
  type Vec,
  vec,
  type World,
} from '@playloft/engine/rules';
import { type Hoop, makeHoop, poseOf, RIM_RADIUS, SKY, speedAt } from './course';

export const BALL_RADIUS = 15;
export const GRAVITY = 0.24;
export const FLAP_SPEED = 5.4;
const TOP_FALL_SPEED = 9;
const RIM_BOUNCE = 0.45;
const HOOPS_IN_SIGHT = 4;
const POINTS_A_HOOP = 10;
export const HIGHEST_MULTIPLIER = 8;

export type Mishap = 'missed' | 'from-below' | 'fell';

export interface State {
  ticks: number;
  begun: boolean;
  ball: Vec;
  velocity: Vec;
  /** The next hoop first. */
  hoops: Hoop[];
  passed: number;
  /** The ball has touched a rim of the next hoop. */
  touched: boolean;
  /** Clean passes in a row. */
  streak: number;
  longestStreak: number;
  score: number;
  mishap: Mishap | null;
}

const move = moves.fields({ flap: moves.literal(true) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'flap' | 'rim' | 'mishap' }
  | { kind: 'through'; hoop: Hoop; points: number };

export function multiplierOf({ streak }: State): number {
  return Math.min(HIGHEST_MULTIPLIER, streak + 1);
}

function bounceOffRims(state: State, hoop: Hoop, { cue }: World<Cue>): void {
  const { centre, along } = poseOf(hoop, state.ticks);
  for (const side of [-1, 1]) {
    const rim = vec.add(centre, vec.scale(along, side * hoop.reach));
    if (vec.distance(state.ball, rim) >= BALL_RADIUS + RIM_RADIUS) continue;
    const normal = vec.normalize(vec.subtract(state.ball, rim));
    const closing = Math.max(0, -vec.dot(state.velocity, normal));
    state.ball = vec.add(rim, vec.scale(normal, BALL_RADIUS + RIM_RADIUS));
    state.velocity = vec.add(state.velocity, vec.scale(normal, closing * (1 + RIM_BOUNCE)));
    state.touched = true;
    if (closing > 1) cue({ kind: 'rim' });
  }
}

/** How far below a hoop's opening a point is, and how far along it from the middle. */
function offsetFrom(hoop: Hoop, tick: number, point: Vec): { below: number; across: number } {
  const { centre, along } = poseOf(hoop, tick);
  const offset = vec.subtract(point, centre);
  return { below: vec.cross(along, offset), across: vec.dot(along, offset) };
}

function dropThrough(state: State, hoop: Hoop, { rng, cue }: World<Cue>): void {
  state.streak = state.touched ? 0 : state.streak + 1;
  state.longestStreak = Math.max(state.longestStreak, state.streak);
  const points = POINTS_A_HOOP * multiplierOf(state);
  state.score += points;
  state.touched = false;
  state.hoops = [
    ...state.hoops.slice(1),
    makeHoop(state.passed + HOOPS_IN_SIGHT, at(state.hoops, HOOPS_IN_SIGHT - 1), rng),
  ];
  state.passed += 1;
  cue({ kind: 'through', hoop, points });
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng) {
    const ball = { x: 0, y: 200 };
    const hoops: Hoop[] = [];
    while (hoops.length < HOOPS_IN_SIGHT)
      hoops.push(makeHoop(hoops.length, hoops.at(-1) ?? { x: -50, y: 0 }, rng));
    const tallies = { passed: 0, streak: 0, longestStreak: 0, score: 0 };
    return {
      ticks: 0,
      begun: false,
      ball,
      velocity: { x: speedAt(0), y: 0 },
      hoops,
      touched: false,
      ...tallies,
      mishap: null,
    };
  },

  play(state, _move, { cue }) {
    state.begun = true;
    state.velocity.y = -FLAP_SPEED;
    cue({ kind: 'flap' });
    return true;
  },

  tick(state, world) {
    const hoop = at(state.hoops, 0);
    const before = offsetFrom(hoop, state.ticks, state.ball);
    const { velocity } = state;
    state.ticks += 1;
    velocity.x = approach(velocity.x, speedAt(state.passed), 0.05);
    velocity.y = Math.min(TOP_FALL_SPEED, velocity.y + GRAVITY);
    state.ball = {
      x: state.ball.x + velocity.x,
      y: Math.max(BALL_RADIUS, state.ball.y + velocity.y),
    };
    bounceOffRims(state, hoop, world);

    const after = offsetFrom(hoop, state.ticks, state.ball);
    const crossed = before.below < 0 !== after.below < 0 && Math.abs(after.across) < hoop.reach;
    if (crossed && after.below >= 0) dropThrough(state, hoop, world);
    else if (crossed) state.mishap = 'from-below';
    else if (state.ball.x > hoop.x + hoop.reach + 3 * BALL_RADIUS) state.mishap = 'missed';
    else if (state.ball.y > SKY - BALL_RADIUS) state.mishap = 'fell';
    if (state.mishap) world.cue({ kind: 'mishap' });
  },

  status: ({ begun, mishap, score }) => ({
    phase: mishap ? 'lost' : begun ? 'running' : 'waiting',
    score,
  }),
};
