/** Can Hitter Delight: knock every can off its shelf with a handful of balls. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type Body, isCan, SHELF_DEPTH } from './bodies';
import { type BallId, missileOf, type Options, type Stake, STAKES, stallOf } from './fair';
import type { Level } from './levels';
import { isGuarded, landBall, REACH, setOut } from './stall';
import { LEVELS } from './tours';
import { tumble } from './tumble';

export const FLIGHT_TICKS = 20;
const STILL = { speed: 0.3, ticks: 16 };
/** With a stake, each throw ends after a pause of its own, so a log fits only its own ticket. */
const PAUSE_TICKS = { least: 10, most: 28 };
/** A can that rocks for ever must not hold up the game. */
const LONGEST_THROW_TICKS = 360;
const BELOW_THE_SHELVES = 25;
const OUT_OF_SIGHT = 130;
/** How far aside the shelves may stand: too little to see, and enough to topple another way. */
const MOST_SHIFT = 5;
const LOUD_KNOCK = 2.4;
const POINTS = { can: 50, furtherCan: 15, spareBall: 300, cleared: 500 };

export interface State {
  level: number;
  missile?: BallId;
  stake?: Stake;
  bodies: Body[];
  balls: number;
  ball: {
    target: Vec;
    ticks: number;
    stillTicks: number;
    pauseTicks?: number;
    felled: number;
    stopped: boolean;
  } | null;
  score: number;
}

const move = moves.fields({
  x: moves.int(-REACH.side, REACH.side),
  y: moves.int(REACH.top, REACH.bottom),
});
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'throw' }
  | { kind: 'knock' }
  | { kind: 'hit' | 'miss' | 'guard' | 'burst'; spot: Vec }
  | { kind: 'felled'; can: Body; points: number; run: number };

export const levelOf = ({ level }: State): Level => at(LEVELS, level - 1);
export const cansLeft = ({ bodies }: State): Body[] =>
  bodies.filter((body) => isCan(body) && !body.felled);

/** How far the next ball will be blown to the right. */
export const gustOf = (state: State): number =>
  stallOf(levelOf(state).stall).gust * (state.balls % 2 === 0 ? 1 : -1);

const stakeOf = ({ stake = 'regular' }: { stake?: Stake }): (typeof STAKES)[Stake] => STAKES[stake];

type Ball = NonNullable<State['ball']>;

function arrive(state: State, ball: Ball, { cue }: World<Cue>): void {
  ball.stopped = isGuarded(levelOf(state), ball.target);
  if (ball.stopped) return cue({ kind: 'guard', spot: ball.target });
  const { struck, bursts } = landBall(state.bodies, ball.target, missileOf(state.missile));
  cue({ kind: struck.length > 0 ? 'hit' : 'miss', spot: ball.target });
  for (const spot of bursts) cue({ kind: 'burst', spot });
}

function countFallen(state: State, ball: Ball, { cue }: World<Cue>): void {
  for (const can of cansLeft(state)) {
    if (can.depth <= SHELF_DEPTH && can.y < BELOW_THE_SHELVES) continue;
    const points = POINTS.can + POINTS.furtherCan * ball.felled;
    can.felled = true;
    ball.felled += 1;
    state.score += points;
    if (can.kind === 'gold') state.balls += 1;
    cue({ kind: 'felled', can, points, run: ball.felled });
  }

  state.bodies = state.bodies.filter(({ y }) => y < OUT_OF_SIGHT);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, varied, options }) {
    const plan = at(LEVELS, level - 1);
    const shift = varied ? rng.range(-MOST_SHIFT, MOST_SHIFT) : 0;
    const bodies = setOut(plan).map((body) => ({ ...body, x: body.x + shift }));
    return {
      level,
      missile: unlessUsual(options.ball, 'baseball'),
      stake: options.stake,
      bodies,
      balls: Math.max(
        1,
        plan.balls + missileOf(options.ball).extraBalls + stakeOf(options).extraBalls,
      ),
      ball: null,
      score: 0,
    };
  },

  play(state, { x, y }, { cue, rng }) {
    if (state.ball) return false;
    const target = { x: x + gustOf(state), y };
    state.balls -= 1;
    state.ball = { target, ticks: 0, stillTicks: 0, felled: 0, stopped: false };
    if (state.stake) state.ball.pauseTicks = rng.int(PAUSE_TICKS.least, PAUSE_TICKS.most);
    cue({ kind: 'throw' });
    return true;
  },

  tick(state, world) {
    const { ball } = state;
    if (!ball) return;
    ball.ticks += 1;
    if (ball.ticks < FLIGHT_TICKS) return;
    if (ball.ticks === FLIGHT_TICKS) arrive(state, ball, world);
    if (tumble(state.bodies, stallOf(levelOf(state).stall)) > LOUD_KNOCK)
      world.cue({ kind: 'knock' });
    countFallen(state, ball, world);
    const isStill = state.bodies.every(
      ({ velocity, retreat }) => vec.length(velocity) + Math.abs(retreat) < STILL.speed,
    );
    ball.stillTicks = isStill ? ball.stillTicks + 1 : 0;
    if (ball.stillTicks < (ball.pauseTicks ?? STILL.ticks) && ball.ticks < LONGEST_THROW_TICKS)
      return;
    state.ball = null;
    if (cansLeft(state).length === 0)
      state.score += POINTS.cleared + stakeOf(state).prize + POINTS.spareBall * state.balls;
  },

  status(state) {
    const { ball, balls, score } = state;
    if (ball) return { phase: 'running', score };
    return { phase: cansLeft(state).length === 0 ? 'won' : balls > 0 ? 'waiting' : 'lost', score };
  },
};
