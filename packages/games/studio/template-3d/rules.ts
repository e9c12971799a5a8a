/** A bee flies down three lanes, and must pass through the gap in each hedge. */
import {
  at,
  type MoveOf,
  moves,
  range,
  type Rules,
  TICKS_PER_SECOND,
} from '@playloft/engine/rules';

export const HEDGES = 40;
export const HEDGE_METRES = 20;
/** Metres a second: at the start, and added by each hedge. */
const SPEED = { first: 11, gain: 0.5 };

export interface State {
  stage: 'ready' | 'flying' | 'crashed';
  /** -1, 0 or 1, from left to right. */
  lane: number;
  metres: number;
  /** The open lane of each hedge. */
  gaps: number[];
  passed: number;
}

const move = moves.fields({ lane: moves.int(-1, 1) });

export type Move = MoveOf<typeof move>;
export type Cue = { kind: 'passed' | 'crashed' };

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,
  start: (rng) => ({
    stage: 'ready',
    lane: 0,
    metres: 0,
    gaps: range(HEDGES).map(() => rng.int(-1, 1)),
    passed: 0,
  }),
  play(state, { lane }) {
    if (Math.abs(lane - state.lane) !== 1) return false;
    state.lane = lane;
    state.stage = 'flying';
    return true;
  },
  tick(state, { cue }) {
    state.metres += (SPEED.first + SPEED.gain * state.passed) / TICKS_PER_SECOND;
    if (state.metres < (state.passed + 1) * HEDGE_METRES) return;
    const isThrough = at(state.gaps, state.passed) === state.lane;
    if (isThrough) state.passed += 1;
    else state.stage = 'crashed';
    cue({ kind: isThrough ? 'passed' : 'crashed' });
  },
  status({ stage, passed }) {
    const phase = ({ ready: 'waiting', flying: 'running', crashed: 'lost' } as const)[stage];
    return { phase: passed === HEDGES ? 'won' : phase, score: 10 * passed };
  },
};
