/**
 * Puckish Paco: air hockey, to five goals or for two minutes. A match that is level at the end
 * goes to the next goal, and is drawn if none comes within a minute.
 */
import {
  type MoveOf,
  moves,
  type Phase,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { rinkOf, skillAt } from './ladder';
import { chooseTarget } from './opponent';
import { moveAll } from './physics';
import type { Cue, Mallet, Options, Puck, State } from './state';
import {
  endOf,
  HALF_LENGTH,
  HALF_WIDTH,
  halfAt,
  otherSeat,
  PUCK_RADIUS,
  type Seat,
  SEATS,
  withinReach,
} from './table';

export const GOALS_TO_WIN = 5;
export const MATCH_TICKS = 120 * TICKS_PER_SECOND;
export const LINGER_TICKS = 7 * TICKS_PER_SECOND;
export const SERVE_TICKS = 70;
/** In table units a second. */
export const HAND_SPEED = 1100;
const KEY_SPEED = 270;
const OVERTIME_TICKS = 60 * TICKS_PER_SECOND;
const SERVE_LINE = 62;
const POINTS = { goal: 100, win: 500, lead: 100, secondLeft: 3 };
const BONUS_PER_LEVEL = 0.1;

const seat = moves.literal([0, 1]);
const move = moves.union([
  moves.fields({
    seat,
    x: moves.int(-HALF_WIDTH, HALF_WIDTH),
    y: moves.int(-HALF_LENGTH, HALF_LENGTH),
  }),
  moves.fields({ seat, pushX: moves.int(-1, 1), pushY: moves.int(-1, 1) }),
]);
export type Move = MoveOf<typeof move>;

function served(to: Seat, waitTicks: number): Puck {
  return { x: 0, y: endOf(to) * SERVE_LINE, velocity: { x: 0, y: 0 }, waitTicks, lingerTicks: 0 };
}

function malletFor(owner: Seat): Mallet {
  const home = { x: 0, y: endOf(owner) * (HALF_LENGTH - 38) };
  return { ...home, target: home, push: { x: 0, y: 0 } };
}

function referee(state: State, puck: Puck, halfBefore: Seat, { cue }: World<Cue>): void {
  const half = halfAt(puck);
  const at = { x: puck.x, y: puck.y };
  puck.lingerTicks = half === halfBefore ? puck.lingerTicks + 1 : 0;
  puck.waitTicks = Math.max(0, puck.waitTicks - 1);
  if (Math.abs(puck.y) > HALF_LENGTH + PUCK_RADIUS) {
    state.goals[otherSeat(half)] += 1;
    Object.assign(puck, served(half, SERVE_TICKS));
    cue({ kind: 'goal', at, scorer: otherSeat(half) });
  } else if (puck.lingerTicks >= LINGER_TICKS) {
    Object.assign(puck, served(otherSeat(half), SERVE_TICKS));
    cue({ kind: 'turnover', at });
  }
}

export function phaseOf({ started, goals, ticks }: State): Phase {
  const lead = goals[0] - goals[1];
  const full = ticks >= MATCH_TICKS || Math.max(...goals) >= GOALS_TO_WIN;
  if (full && lead !== 0) return lead > 0 ? 'won' : 'lost';
  if (ticks >= MATCH_TICKS + OVERTIME_TICKS) return 'drawn';
  return started ? 'running' : 'waiting';
}

function scoreOf(state: State): number {
  const [own, conceded] = state.goals;
  const secondsLeft = Math.max(0, MATCH_TICKS - state.ticks) / TICKS_PER_SECOND;
  const prize = POINTS.win + POINTS.lead * (own - conceded) + POINTS.secondLeft * secondsLeft;
  const points = POINTS.goal * own + (phaseOf(state) === 'won' ? prize : 0);
  return points * (1 + BONUS_PER_LEVEL * (state.level - 1));
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (_rng, { level, options }) => ({
    level,
    finish: unlessUsual(options.mallet, 'red'),
    friendly: options.players === 'two',
    started: false,
    ticks: 0,
    mallets: [malletFor(0), malletFor(1)],
    pucks: rinkOf({ level }).twinPucks ? [served(0, 0), served(1, 0)] : [served(0, 0)],
    goals: [0, 0],
  }),

  play(state, played) {
    if (played.seat === 1 && !state.friendly) return false;
    const mallet = state.mallets[played.seat];
    const pushed = 'pushX' in played;
    mallet.push = pushed ? { x: played.pushX, y: played.pushY } : { x: 0, y: 0 };
    mallet.target = withinReach(played.seat, pushed ? mallet : played);
    state.started = true;
    return true;
  },

  tick(state, world) {
    const skill = skillAt(state.level);
    state.ticks += 1;
    for (const owner of SEATS) {
      const mallet = state.mallets[owner];
      const stride = vec.scale(vec.normalize(mallet.push), KEY_SPEED / TICKS_PER_SECOND);
      if (vec.length(stride) > 0) mallet.target = withinReach(owner, vec.add(mallet, stride));
    }
    if (!state.friendly && state.ticks % skill.thinkTicks === 0) {
      state.mallets[1].target = chooseTarget(state, 1, skill, world.rng);
    }
    const before = state.pucks.map((puck) => ({ puck, half: halfAt(puck) }));
    moveAll(state, [HAND_SPEED, state.friendly ? HAND_SPEED : skill.speed], world.cue);
    for (const { puck, half } of before) referee(state, puck, half, world);
  },

  status: (state) => ({ phase: phaseOf(state), score: scoreOf(state) }),
};
