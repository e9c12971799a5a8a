/**
 * Swipe Throw: shoot baskets through rounds that grow ever harder. It is endless, and over at the
 * fifth miss. The clock runs only while the ball or the hoop is moving.
 */
import {
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  sin,
  TAU,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import type { Point } from '../kits/swipe/space';
import {
  type Ball,
  catchInNet,
  fly,
  FULL_POWER,
  launch,
  overshootOf,
  RIM_HEIGHT,
  type Surface,
} from './court';
import { isMoving, type Round, roundAt, roundIndexAt, ROUNDS } from './rounds';

export const LIVES = 5;
export const HIGHEST_MULTIPLIER = 5;
export const SHOT_CLOCK_TICKS = 10 * TICKS_PER_SECOND;
export const WIDEST_AIM_CM = 350;
const POINTS = { basket: 20, perRound: 5 };
const GOLD_BALL_EVERY = 7;
const SWING_TICKS = 260;
const SPEED_UP_PER_ROUND = 0.15;
const AFTERMATH_TICKS = 34;
/** A ball that has come to rest on the rim is a miss. */
const LONGEST_FLIGHT_TICKS = 4 * TICKS_PER_SECOND;

/** One turn with the ball, from when it is handed over. */
export interface Attempt {
  round: Round;
  hoopX: number;
  wind: number;
  swingTicks: number;
  gold: boolean;
  ticks: number;
  ball: Ball | null;
  thrownAt: number;
  touched: Surface[];
  outcome: { scored: boolean; at: number } | null;
}

export interface State {
  attempt: Attempt;
  attempts: number;
  lives: number;
  baskets: number;
  swishes: number;
  streak: number;
  longestStreak: number;
  score: number;
}

export type Cue =
  | { kind: 'thrown' | 'missed' | 'too-late' | 'round' }
  | { kind: 'bounce'; surface: Surface }
  | { kind: 'basket'; points: number };

const move = moves.fields({
  aimCm: moves.int(-WIDEST_AIM_CM, WIDEST_AIM_CM),
  power: moves.int(-FULL_POWER, FULL_POWER),
});
export type Move = MoveOf<typeof move>;

export function hoopOf({ round, hoopX, swingTicks }: Attempt, ticks: number): Point {
  const turns = (TAU * ticks) / swingTicks;
  const { slide = 0, bob = 0, distance } = round;
  return { x: hoopX + slide * sin(turns), y: RIM_HEIGHT + bob * sin(2 * turns), z: distance };
}

export function ballFor({ round }: Attempt, { aimCm, power }: Move): Ball {
  return launch(aimCm / 100, round.distance + overshootOf(power));
}

export function multiplierOf(streak: number): number {
  return Math.min(HIGHEST_MULTIPLIER, streak + 1);
}

function handOver(baskets: number, attempts: number, rng: Rng): Attempt {
  const round = roundAt(baskets);
  const eitherWay = (most = 0): number => (most ? most * rng.range(0.5, 1) * rng.pick([-1, 1]) : 0);
  const repeats = Math.max(0, roundIndexAt(baskets) - ROUNDS.length + 1);
  return {
    round,
    hoopX: eitherWay(round.spread),
    wind: eitherWay(round.wind),
    swingTicks: SWING_TICKS / (1 + SPEED_UP_PER_ROUND * repeats),
    gold: attempts % GOLD_BALL_EVERY === 0,
    ticks: 0,
    ball: null,
    thrownAt: 0,
    touched: [],
    outcome: null,
  };
}

function score(state: State, { cue }: World<Cue>): void {
  const { attempt } = state;
  const swish = attempt.touched.length === 0;
  const worth = POINTS.basket + POINTS.perRound * roundIndexAt(state.baskets);
  const points = worth * multiplierOf(state.streak) * (swish ? 2 : 1);
  attempt.outcome = { scored: true, at: attempt.ticks };
  state.score += points;
  state.baskets += 1;
  state.swishes += Number(swish);
  state.streak += 1;
  state.longestStreak = Math.max(state.longestStreak, state.streak);
  if (attempt.gold) state.lives = Math.min(LIVES, state.lives + 1);
  cue({ kind: 'basket', points });
}

function miss(state: State, kind: 'missed' | 'too-late', { cue }: World<Cue>): void {
  state.attempt.outcome = { scored: false, at: state.attempt.ticks };
  state.lives -= 1;
  state.streak = 0;
  cue({ kind });
}

function followBall(state: State, ball: Ball, world: World<Cue>): void {
  const { attempt } = state;
  const hoop = hoopOf(attempt, attempt.ticks);
  if (attempt.outcome?.scored) catchInNet(ball, hoop);
  const through = fly(ball, hoop, attempt.wind, (surface) => {
    if (!attempt.outcome) attempt.touched.push(surface);
    world.cue({ kind: 'bounce', surface });
  });
  if (attempt.outcome) return;
  const fallen = ball.velocity.y < 0 && ball.y < hoop.y - 1;
  if (through) score(state, world);
  else if (fallen || attempt.ticks > attempt.thrownAt + LONGEST_FLIGHT_TICKS)
    miss(state, 'missed', world);
}

function isFinished({ outcome, ticks }: Attempt): boolean {
  return outcome !== null && ticks >= outcome.at + AFTERMATH_TICKS;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng) {
    const tallies = { baskets: 0, swishes: 0, streak: 0, longestStreak: 0, score: 0 };
    return { attempt: handOver(0, 1, rng), attempts: 1, lives: LIVES, ...tallies };
  },

  play({ attempt }, thrown, { cue }) {
    if (attempt.ball || attempt.outcome) return false;
    attempt.ball = ballFor(attempt, thrown);
    attempt.thrownAt = attempt.ticks;
    cue({ kind: 'thrown' });
    return true;
  },

  tick(state, world) {
    const { attempt } = state;
    attempt.ticks += 1;
    if (attempt.ball) followBall(state, attempt.ball, world);
    else if (attempt.ticks === SHOT_CLOCK_TICKS) miss(state, 'too-late', world);
    if (!isFinished(attempt) || state.lives === 0) return;
    state.attempts += 1;
    state.attempt = handOver(state.baskets, state.attempts, world.rng);
    if (state.attempt.round.name !== attempt.round.name) world.cue({ kind: 'round' });
  },

  status({ attempt, lives, score: points }) {
    if (lives === 0 && isFinished(attempt)) return { phase: 'lost', score: points };
    return {
      phase: attempt.ball || isMoving(attempt.round) ? 'running' : 'waiting',
      score: points,
    };
  },
};
