/** One turn with the ball, from when it is handed over, and where everything is during it. */
import { type Rng, sin, TAU } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { type BallId, makeOf } from './balls';
import { type Ball, type Conditions, RIM_HEIGHT, type Surface } from './court';
import { BASKETS_PER_ROUND, type Dealt, type Round, roundAt, roundIndexAt, ROUNDS } from './rounds';

/** Every so many baskets in a row set the ball on fire for a few throws. */
export const FIRE_STREAK = 5;

const GOLD_BALL_EVERY = 7;
const SWING_TICKS = 260;
const SPEED_UP_PER_ROUND = 0.15;
/** Each guard waits where the ball must pass: a share of the way to the hoop, and a height. */
const DRONE = { share: 0.75, height: 3.95, patrol: 1.3 };
export const DEFENDER = { share: 0.24, reach: 1.95, leap: 1, leapsASwing: 2, airShare: 0.5 };

export interface Attempt {
  round: Round;
  hoopX: number;
  wind: number;
  swingTicks: number;
  /** A gold ball wins back a life, and a money ball pays double. */
  kind: 'plain' | 'gold' | 'money';
  /** It burns through any guard, and pays double. */
  blazing: boolean;
  ticks: number;
  ball: Ball | null;
  thrownAt: number;
  touched: Surface[];
  touchedAt: number;
  outcome: { scored: boolean; at: number } | null;
}

export function handOver(
  tally: { baskets: number; attempts: number; streak: number; deal?: Dealt[]; make?: BallId },
  rng: Rng,
): Attempt {
  const { baskets, attempts, streak, deal } = tally;
  const { windage, fireThrows } = makeOf(tally.make);
  const round = roundAt(baskets, deal);
  const eitherWay = (most = 0): number => (most ? most * rng.range(0.5, 1) * rng.pick([-1, 1]) : 0);
  const repeats = Math.max(0, roundIndexAt(baskets) - ROUNDS.length + 1);
  const endsCourt = (baskets + 1) % (2 * BASKETS_PER_ROUND) === 0;
  return {
    round,
    hoopX: eitherWay(round.spread),
    wind: windage * eitherWay(round.wind),
    swingTicks: SWING_TICKS / (1 + SPEED_UP_PER_ROUND * repeats),
    kind: attempts % GOLD_BALL_EVERY === 0 ? 'gold' : endsCourt ? 'money' : 'plain',
    blazing: streak >= FIRE_STREAK && streak % FIRE_STREAK < fireThrows,
    ticks: 0,
    ball: null,
    thrownAt: 0,
    touched: [],
    touchedAt: 0,
    outcome: null,
  };
}

export function hoopOf({ round, hoopX, swingTicks }: Attempt, ticks: number): Point {
  const turns = (TAU * ticks) / swingTicks;
  const { slide = 0, bob = 0, distance } = round;
  return { x: hoopX + slide * sin(turns), y: RIM_HEIGHT + bob * sin(2 * turns), z: distance };
}

/** From 0 to 1 while the defender is in the air, and from -1 to 0 while he gathers himself. */
export function leapOf({ swingTicks }: Attempt, ticks: number): number {
  return (((DEFENDER.leapsASwing * ticks) / swingTicks) % 1) / DEFENDER.airShare - 1;
}

/** The middle of the drone, or the defender's hands. */
export function guardOf(attempt: Attempt, ticks: number): Point | null {
  const { round, hoopX, swingTicks } = attempt;
  if (!round.guard) return null;
  if (round.guard === 'drone') {
    const x = hoopX * DRONE.share + DRONE.patrol * sin((TAU * ticks) / swingTicks);
    return { x, y: DRONE.height, z: round.distance * DRONE.share };
  }
  const air = Math.max(0, leapOf(attempt, ticks));
  return {
    x: hoopOf(attempt, ticks).x * DEFENDER.share,
    y: DEFENDER.reach + 4 * DEFENDER.leap * air * (1 - air),
    z: round.distance * DEFENDER.share,
  };
}

export function conditionsOf(attempt: Attempt, ticks: number): Conditions {
  const { wind, round, blazing } = attempt;
  const guard = blazing ? null : guardOf(attempt, ticks);
  return { hoop: hoopOf(attempt, ticks), guard, wind, pace: round.pace ?? 1 };
}
