/**
 * Goal Clash: a cup of three penalty shoot-outs, in which the player shoots and keeps goal by
 * turns. The clock waits for the player's shot, and runs through everything else.
 */
import { type MoveOf, moves, type Rng, type Rules, type World } from '@playloft/engine/rules';
import { diveFor, type Keeper, keeperAt, moveKeeper, stops } from './keeper';
import {
  chooseShot,
  CUPS,
  type Habits,
  NO_HABITS,
  type Reading,
  readShot,
  remember,
  ROUNDS,
  skillOf,
  stanceFor,
  strike,
} from './rivals';
import { KICKS_EACH, nextTaker, type Side, type Tally, winnerOf } from './shootout';
import { flightTicksOf, isTopCorner, placementOf, type Shot } from './shot';

/** When the boot meets the ball. A rival takes his time, so that the player can get set. */
export const STRIKE_TICK: Record<Side, number> = { home: 14, away: 110 };
export const AIM_LIMITS_CM = { x: 550, y: 400 };
const AFTERMATH_TICKS = 75;
const CELEBRATION_TICKS = 70;
const POINTS = { goal: 100, topCorner: 50, save: 150, match: 400, kickSpared: 150, cup: 1000 };

export type Result = 'goal' | 'saved' | 'post' | 'wide';

export interface Kick {
  taker: Side;
  ticks: number;
  shot: Shot | null;
  keeper: Keeper;
  /** What the computer's keeper makes of the shot. */
  reading: Reading | null;
  result: Result | null;
}

export interface State {
  cup: number;
  round: number;
  tally: Tally;
  kick: Kick;
  habits: Habits;
  ending: 'won' | 'lost' | null;
  goals: number;
  saves: number;
  score: number;
}

export type Cue =
  | { kind: 'struck' | 'whistle' | 'match' }
  | { kind: 'result'; result: Result; points: number }
  | { kind: 'through' };

const spot = {
  xCm: moves.int(-AIM_LIMITS_CM.x, AIM_LIMITS_CM.x),
  yCm: moves.int(0, AIM_LIMITS_CM.y),
};
const move = moves.union([
  moves.fields({
    kind: moves.literal('shoot'),
    ...spot,
    bend: moves.int(-100, 100),
    power: moves.int(0, 100),
  }),
  moves.fields({ kind: moves.literal('dive'), ...spot }),
]);
export type Move = MoveOf<typeof move>;

export function teamOf({ cup, round }: Pick<State, 'cup' | 'round'>): number {
  return cup * ROUNDS.length + round;
}

export function arrivalTickOf({ taker, shot }: Kick): number {
  return STRIKE_TICK[taker] + (shot ? flightTicksOf(shot) : Infinity);
}

/** Whether the player can see where a rival's shot is going. */
export function isTelegraphed(state: State): boolean {
  const { taker, ticks, result } = state.kick;
  return (
    taker === 'away' && !result && ticks >= STRIKE_TICK.away - skillOf(teamOf(state)).tellTicks
  );
}

function ownKick(habits: Habits): Kick {
  return {
    taker: 'home',
    ticks: 0,
    shot: null,
    keeper: keeperAt(stanceFor(habits)),
    reading: null,
    result: null,
  };
}

function rivalKick(team: number, rng: Rng): Kick {
  const shot = strike(chooseShot(skillOf(team), rng), rng);
  return { taker: 'away', ticks: 0, shot, keeper: keeperAt(0), reading: null, result: null };
}

function award(state: State, points: number): number {
  const earned = points * (state.cup + 1);
  state.score += earned;
  return earned;
}

function settleKick(state: State, shot: Shot, { cue }: World<Cue>): void {
  const { kick, tally } = state;
  const placement = placementOf(shot);
  const onTarget = stops(kick.keeper, shot) ? 'saved' : 'goal';
  const result = placement === 'on-target' ? onTarget : placement;
  const scored = kick.taker === 'home' && result === 'goal';
  const saved = kick.taker === 'away' && result === 'saved';
  kick.result = result;
  tally[kick.taker].push(result === 'goal');
  state.goals += Number(scored);
  state.saves += Number(saved);
  if (kick.taker === 'home') state.habits = remember(state.habits, shot);

  const forGoal = POINTS.goal + (isTopCorner(shot) ? POINTS.topCorner : 0);
  const worth = Number(scored) * forGoal + Number(saved) * POINTS.save;
  // Sudden death pays nothing, so there is no profit in dragging it out.
  cue({ kind: 'result', result, points: award(state, tally.home.length > KICKS_EACH ? 0 : worth) });
}

/** Kicks that an early win makes needless are paid for, so that winning well never costs points. */
function finishMatch(state: State): void {
  const spared = Math.max(0, 2 * KICKS_EACH - state.tally.home.length - state.tally.away.length);
  award(state, POINTS.match * (state.round + 1) + POINTS.kickSpared * spared);
  if (state.round < ROUNDS.length - 1) {
    state.round += 1;
    state.tally = { home: [], away: [] };
    state.kick = ownKick(state.habits);
  } else {
    award(state, POINTS.cup);
    state.ending = 'won';
  }
}

function moveOn(state: State, sinceResult: number, { rng, cue }: World<Cue>): void {
  const winner = winnerOf(state.tally);
  if (sinceResult === AFTERMATH_TICKS) {
    if (winner === 'away') state.ending = 'lost';
    else if (winner === 'home') cue({ kind: 'through' });
    else
      state.kick =
        nextTaker(state.tally) === 'home' ? ownKick(state.habits) : rivalKick(teamOf(state), rng);
  }
  if (sinceResult < AFTERMATH_TICKS + CELEBRATION_TICKS) return;
  finishMatch(state);
  if (!state.ending) cue({ kind: 'match' });
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start: (_rng, { options }) => ({
    cup: Math.max(0, CUPS.indexOf(options['cup'] ?? '')),
    round: 0,
    tally: { home: [], away: [] },
    kick: ownKick(NO_HABITS),
    habits: [...NO_HABITS],
    ending: null,
    goals: 0,
    saves: 0,
    score: 0,
  }),

  play(state, played, { rng }) {
    const { kick } = state;
    const aim = { x: played.xCm / 100, y: played.yCm / 100 };
    if (played.kind === 'dive') {
      if (kick.taker === 'home' || kick.result) return false;
      diveFor(kick.keeper, aim);
    } else {
      if (kick.shot) return false;
      kick.shot = strike({ ...aim, bend: played.bend / 100, power: played.power / 100 }, rng);
      kick.reading = readShot(kick.shot, state.habits, skillOf(teamOf(state)), rng);
    }
    return true;
  },

  tick(state, world) {
    const { kick } = state;
    kick.ticks += 1;
    const sinceStrike = kick.ticks - STRIKE_TICK[kick.taker];
    const sinceArrival = kick.ticks - arrivalTickOf(kick);
    if (kick.taker === 'away' && kick.ticks === STRIKE_TICK.away / 2)
      world.cue({ kind: 'whistle' });
    if (sinceStrike === 0) world.cue({ kind: 'struck' });
    if (sinceStrike === kick.reading?.ticks) diveFor(kick.keeper, kick.reading.spot);
    // A keeper may choose early, but must stay on the line until the ball is struck.
    if (sinceStrike >= 0) moveKeeper(kick.keeper);
    if (sinceArrival === 0 && kick.shot) settleKick(state, kick.shot, world);
    if (sinceArrival > 0) moveOn(state, sinceArrival, world);
  },

  status: ({ ending, kick, score }) => ({
    phase: ending ?? (kick.shot ? 'running' : 'waiting'),
    score,
  }),
};
