/** Rings of Flames: flap a phoenix across the lands, and take it through every hoop. */
import {
  approach,
  at,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  type Vec,
  vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import {
  eased,
  type Hoop,
  makeStretch,
  NURSERY_HOOPS,
  poseOf,
  RIM_RADIUS,
  SKY,
  speedAt,
} from './course';
import { HOOPS_A_LAP } from './lands';
import {
  BALL_RADIUS,
  type Cue,
  FIREBIRD,
  formOf,
  giftsOf,
  type Mishap,
  multiplierOf,
  type Options,
  type State,
} from './state';
import { meetThings } from './things';

export const GRAVITY = 0.24;
const FLAP_SPEED = 5.4;
const TOP_FALL_SPEED = 9;
const RIM_BOUNCE = 0.45;
const ICE_BOUNCE_SPEED = 3;
const HOOPS_IN_SIGHT = 7;
/** Things this far behind have left the widest stage. */
const LEFT_BEHIND = 420;
const POINTS_A_HOOP = 10;
/** A reborn phoenix has this long to line up its hoop. */
const RUN_UP_TICKS = 105;
const SPARK_SPEED = 6;
const MERCIES = 4;

const move = moves.fields({ flap: moves.literal(true) });
export type Move = MoveOf<typeof move>;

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

function extendCourse(state: State, rng: Rng): void {
  while (state.hoops.length < HOOPS_IN_SIGHT) {
    const before = state.hoops.at(-1) ?? { x: -50, y: 0 };
    const index = state.passed + state.hoops.length;
    const { hoop, things } = makeStretch(index, before, rng);
    state.hoops.push(state.mercies === undefined ? hoop : eased(hoop, index));
    state.things.push(...things);
  }
}

function passThrough(state: State, hoop: Hoop, { rng, cue }: World<Cue>): void {
  state.streak = state.touched ? 0 : state.streak + 1;
  state.longestStreak = Math.max(state.longestStreak, state.streak);
  const points = POINTS_A_HOOP * multiplierOf(state);
  state.score += points;
  state.touched = false;
  state.passed += 1;
  state.hoops.shift();
  state.things = state.things.filter(({ x }) => x > state.ball.x - LEFT_BEHIND);
  extendCourse(state, rng);
  cue({ kind: 'through', hoop, points });
}

/** A firebird melts the ice before it lands. A lesser one cracks it, and bounces straight up. */
function thaw(state: State, hoop: Hoop, { cue }: World<Cue>): void {
  hoop.kind = 'fire';
  if (formOf(state) < FIREBIRD) state.velocity = { x: 0, y: -ICE_BOUNCE_SPEED };
  cue({ kind: 'thawed' });
}

function fly(state: State, world: World<Cue>): Mishap | null {
  const hoop = at(state.hoops, 0);
  const before = offsetFrom(hoop, state.ticks - 1, state.ball);
  const { velocity } = state;
  velocity.x = approach(velocity.x, speedAt(state.passed), 0.05);
  velocity.y = Math.min(TOP_FALL_SPEED, velocity.y + GRAVITY);
  state.ball = {
    x: state.ball.x + velocity.x,
    y: Math.max(BALL_RADIUS, state.ball.y + velocity.y),
  };
  if (meetThings(state, world)) return 'struck';
  bounceOffRims(state, hoop, world);

  const { below, across } = offsetFrom(hoop, state.ticks, state.ball);
  const inLine = Math.abs(across) < hoop.reach;
  const landing = inLine && below < 0 && below > -BALL_RADIUS && velocity.y > 0;
  if (hoop.kind === 'ice' && landing) thaw(state, hoop, world);
  if (inLine && before.below < 0 !== below < 0) {
    if (below < 0 !== (hoop.kind === 'winged')) return 'wrong-way';
    passThrough(state, hoop, world);
    return null;
  }
  if (state.ball.x > hoop.x + hoop.reach + 3 * BALL_RADIUS) return 'missed';
  return state.ball.y > SKY - BALL_RADIUS ? 'fell' : null;
}

/** An early hoop that she missed is forgiven, and a feather pays for any other mishap. */
function isSpared(state: State, mishap: Mishap): boolean {
  if (state.mercies && mishap !== 'fell' && state.passed < NURSERY_HOOPS) state.mercies -= 1;
  else if (state.feathers > 0) state.feathers -= 1;
  else return false;
  return true;
}

/** Takes the phoenix back for another try at the hoop, with no cloud in the way. */
function rebirth(state: State): void {
  const { x, y, kind } = at(state.hoops, 0);
  state.streak = 0;
  state.touched = false;
  state.perch = {
    x: x - RUN_UP_TICKS * speedAt(state.passed),
    y: y + (kind === 'winged' ? 90 : -50),
  };
  state.things = state.things.filter((thing) => thing.kind !== 'storm' || thing.x > x);
}

function driftTo(perch: Vec, state: State, { cue }: World<Cue>): void {
  const distance = vec.distance(state.ball, perch);
  state.ball = vec.mix(state.ball, perch, SPARK_SPEED / Math.max(SPARK_SPEED, distance));
  if (distance > SPARK_SPEED) return;
  state.perch = null;
  state.flying = false;
  state.velocity = { x: speedAt(state.passed), y: 0 };
  cue({ kind: 'reborn' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const skipped = options.flight === 'second' ? HOOPS_A_LAP : undefined;
    const { streak, feathers } = giftsOf(options.bird);
    const tallies = { passed: skipped ?? 0, streak, longestStreak: 0, gems: 0, feathers, score: 0 };
    const state: State = {
      bird: unlessUsual(options.bird, 'ember'),
      skipped,
      mercies: options.flight === 'nest' ? MERCIES : undefined,
      ticks: 0,
      flying: false,
      perch: null,
      ball: { x: 0, y: 200 },
      velocity: { x: speedAt(tallies.passed), y: 0 },
      hoops: [],
      things: [],
      touched: false,
      ...tallies,
      mishap: null,
    };
    extendCourse(state, rng);
    return state;
  },

  play(state, _move, { cue }) {
    if (state.perch) return false;
    state.flying = true;
    state.velocity.y = -FLAP_SPEED;
    cue({ kind: 'flap' });
    return true;
  },

  tick(state, world) {
    state.ticks += 1;
    if (state.perch) return driftTo(state.perch, state, world);
    const mishap = fly(state, world);
    if (!mishap) return;
    if (isSpared(state, mishap)) rebirth(state);
    else state.mishap = mishap;
    world.cue({ kind: 'mishap', mishap });
  },

  status: ({ flying, mishap, score }) => ({
    phase: mishap ? 'lost' : flying ? 'running' : 'waiting',
    score,
  }),
};
