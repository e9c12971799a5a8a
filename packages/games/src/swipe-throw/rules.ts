/**
 * Swipe Throw: shoot baskets on a tour of six courts. It is endless, and over at the
 * fifth miss. The clock runs only while the ball, the hoop or a guard is moving.
 */
import {
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type Attempt, conditionsOf, handOver } from './attempt';
import { type BallId, makeOf, type Options } from './balls';
import { type Ball, catchInNet, fly, FULL_POWER, launch, overshootOf, type Surface } from './court';
import { dealRounds, type Dealt, isMoving, roundIndexAt } from './rounds';

const HIGHEST_MULTIPLIER = 5;
export const SHOT_CLOCK_TICKS = 10 * TICKS_PER_SECOND;
export const WIDEST_AIM_CM = 350;
const POINTS = { basket: 20, perRound: 5 };
const FACTORS = { swish: 2, bank: 3, money: 2, fire: 2 };
const AFTERMATH_TICKS = 44;
/** A ball that has come to rest on the rim is a miss. */
const LONGEST_FLIGHT_TICKS = 4 * TICKS_PER_SECOND;

export interface State {
  attempt: Attempt;
  make?: BallId;
  /** The rounds of a mystery tour. */
  deal?: Dealt[];
  attempts: number;
  lives: number;
  baskets: number;
  swishes: number;
  streak: number;
  longestStreak: number;
  score: number;
}

export type Cue =
  | { kind: 'thrown' | 'missed' | 'too-late' | 'round' | 'court' }
  | { kind: 'bounce'; surface: Surface }
  | { kind: 'basket'; points: number; swish: boolean; banked: boolean; streak: number };

const move = moves.fields({
  aimCm: moves.int(-WIDEST_AIM_CM, WIDEST_AIM_CM),
  power: moves.int(-FULL_POWER, FULL_POWER),
});
export type Move = MoveOf<typeof move>;

export function ballFor({ round }: Attempt, { aimCm, power }: Move): Ball {
  return launch(aimCm / 100, round.distance + overshootOf(power));
}

export function multiplierOf(streak: number): number {
  return Math.min(HIGHEST_MULTIPLIER, streak + 1);
}

export function isBanked({ round, touched }: Attempt): boolean {
  return round.bank === true && touched.includes('board');
}

function score(state: State, { cue }: World<Cue>): void {
  const { attempt } = state;
  const swish = attempt.touched.length === 0;
  const worth = POINTS.basket + POINTS.perRound * roundIndexAt(state.baskets);
  const style = swish ? FACTORS.swish : isBanked(attempt) ? FACTORS.bank : 1;
  const purse = attempt.kind === 'money' ? FACTORS.money : 1;
  const heat = attempt.blazing ? FACTORS.fire : 1;
  const points = worth * multiplierOf(state.streak) * style * purse * heat;
  attempt.outcome = { scored: true, at: attempt.ticks };
  state.score += points;
  state.baskets += 1;
  state.swishes += Number(swish);
  state.streak += 1;
  state.longestStreak = Math.max(state.longestStreak, state.streak);
  if (attempt.kind === 'gold') state.lives = Math.min(makeOf(state.make).lives, state.lives + 1);
  cue({ kind: 'basket', points, swish, banked: isBanked(attempt), streak: state.streak });
}

function miss(state: State, kind: 'missed' | 'too-late', { cue }: World<Cue>): void {
  state.attempt.outcome = { scored: false, at: state.attempt.ticks };
  state.lives -= 1;
  state.streak = 0;
  cue({ kind });
}

function followBall(state: State, ball: Ball, world: World<Cue>): void {
  const { attempt } = state;
  const conditions = conditionsOf(attempt, attempt.ticks);
  const { hoop, pace } = conditions;
  if (attempt.outcome?.scored) catchInNet(ball, hoop);
  const through = fly(ball, conditions, (surface) => {
    if (!attempt.outcome) {
      attempt.touched.push(surface);
      attempt.touchedAt = attempt.ticks;
    }
    world.cue({ kind: 'bounce', surface });
  });
  if (attempt.outcome) return;
  const fallen = ball.velocity.y < 0 && ball.y < hoop.y - 1;
  if (through) score(state, world);
  else if (fallen || attempt.ticks > attempt.thrownAt + LONGEST_FLIGHT_TICKS / pace)
    miss(state, 'missed', world);
}

function isFinished({ outcome, ticks }: Attempt): boolean {
  return outcome !== null && ticks >= outcome.at + AFTERMATH_TICKS;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const tallies = {
      make: unlessUsual(options.ball, 'leather'),
      deal: options.tour === 'mystery' ? dealRounds(rng) : undefined,
      attempts: 1,
      baskets: 0,
      swishes: 0,
      streak: 0,
      longestStreak: 0,
      score: 0,
    };
    return { attempt: handOver(tallies, rng), lives: makeOf(options.ball).lives, ...tallies };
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
    state.attempt = handOver(state, world.rng);
    const { court, lesson } = state.attempt.round;
    if (court !== attempt.round.court) world.cue({ kind: 'court' });
    else if (lesson !== attempt.round.lesson) world.cue({ kind: 'round' });
  },

  status({ attempt, lives, score: points }) {
    if (lives === 0 && isFinished(attempt)) return { phase: 'lost', score: points };
    return {
      phase: attempt.ball || isMoving(attempt.round) ? 'running' : 'waiting',
      score: points,
    };
  },
};
