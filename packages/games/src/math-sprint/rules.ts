/** The race. Distances are in metres, and the clock starts with the first answer. */
import {
  at,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  sin,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { ask, CHOICES, type Question, TOP_RUNG } from './questions';
import { type Race, RACES } from './races';

export interface State {
  level: number;
  question: Question;
  /** How long this question has stood. */
  askedTicks: number;
  /** After a wrong answer the right one is shown, and no other is taken, for this long. */
  spinTicks: number;
  rung: number;
  quickAnswers: number;
  streak: number;
  right: number;
  wrong: number;
  points: number;
  ticks: number;
  /** The player's, and then each rival's. */
  distances: number[];
  /** Metres of boost earned and not yet driven. */
  boost: number;
}

const move = moves.fields({ choice: moves.int(0, CHOICES - 1) });
export type Move = MoveOf<typeof move>;
export type Cue = { kind: 'right' | 'wrong' | 'harder' | 'asked'; choice?: number };

export const LENGTH = 600;
export const SPIN_TICKS = 100;
const CRUISE = 4 / TICKS_PER_SECOND;
const BOOST = { metres: 22, streak: 2, longestStreak: 4, spentATick: 0.025 };
const RIVAL_SHARES = [1, 0.82, 0.6];
const POINTS = { rung: 10, places: [500, 250, 0, 0], secondSaved: 5, slowestSeconds: 90 };

export const raceOf = ({ level }: State): Race => at(RACES, level - 1);

/** Counts from 1. */
export function placeOf({ distances }: State): number {
  return 1 + distances.filter((distance) => distance > at(distances, 0)).length;
}

function nextQuestion(state: State, rng: Rng): void {
  const last = state.question.words;
  do state.question = ask(rng.pick(raceOf(state).topics), state.rung, rng);
  while (state.question.words === last);
  state.askedTicks = 0;
}

function adapt(state: State, isRight: boolean, { cue }: World<Cue>): void {
  const paceTicks = raceOf(state).paceSeconds * TICKS_PER_SECOND;
  state.quickAnswers = isRight && state.askedTicks < 0.7 * paceTicks ? state.quickAnswers + 1 : 0;
  if (!isRight || state.askedTicks > 1.5 * paceTicks) state.rung = Math.max(1, state.rung - 1);
  if (state.quickAnswers < 2 || state.rung === TOP_RUNG) return;
  state.quickAnswers = 0;
  state.rung += 1;
  cue({ kind: 'harder' });
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const question = ask(rng.pick(at(RACES, level - 1).topics), 1, rng);
    return {
      level,
      question,
      askedTicks: 0,
      spinTicks: 0,
      rung: 1,
      quickAnswers: 0,
      streak: 0,
      right: 0,
      wrong: 0,
      points: 0,
      ticks: 0,
      distances: [0, 0, 0, 0],
      boost: 0,
    };
  },

  play(state, { choice }, world) {
    if (state.spinTicks > 0) return false;
    const isRight = state.question.choices[choice] === state.question.answer;
    world.cue({ kind: isRight ? 'right' : 'wrong', choice });
    if (isRight) {
      state.boost += BOOST.metres + BOOST.streak * Math.min(state.streak, BOOST.longestStreak);
      state.points += POINTS.rung * state.rung;
      state.streak += 1;
      state.right += 1;
    } else {
      // Losing the boost in hand is what makes guessing slower than thinking.
      Object.assign(state, { boost: 0, streak: 0, wrong: state.wrong + 1, spinTicks: SPIN_TICKS });
    }
    adapt(state, isRight, world);
    if (isRight) nextQuestion(state, world.rng);
    return true;
  },

  tick(state, { rng, cue }) {
    const surge = state.boost * BOOST.spentATick;
    const rivalBoost = BOOST.metres / (raceOf(state).paceSeconds * TICKS_PER_SECOND);
    state.ticks += 1;
    state.askedTicks += 1;
    state.boost -= surge;
    state.distances = state.distances.map((distance, kart) => {
      if (kart === 0) return distance + surge + (state.spinTicks > 0 ? 0 : CRUISE);
      return (
        distance +
        CRUISE +
        rivalBoost * at(RIVAL_SHARES, kart - 1) * (1 + 0.8 * sin(state.ticks / 50 + 2 * kart))
      );
    });
    if (state.spinTicks === 0 || (state.spinTicks -= 1) > 0) return;
    nextQuestion(state, rng);
    cue({ kind: 'asked' });
  },

  status(state) {
    const { distances, points, right, wrong, ticks } = state;
    if (at(distances, 0) < LENGTH)
      return { phase: right + wrong === 0 ? 'waiting' : 'running', score: points };
    const prize = at(POINTS.places, placeOf(state) - 1);
    const saved = Math.max(0, POINTS.slowestSeconds - ticks / TICKS_PER_SECOND);
    return prize > 0
      ? { phase: 'won', score: points + prize + POINTS.secondSaved * saved }
      : { phase: 'lost', score: points };
  },
};
