/** A program of cards walks a robot over stepping stones, to water every bud. */
import { clone, type MoveOf, moves, type Rules, type Vec } from '@playloft/engine/rules';
import { type Effort, scoreFor } from '../kits/puzzles/par';
import { cardsAt, makePond, MOST_SLOTS, slotsOf } from './levels';
import { isAt, traceOf } from './machine';
import {
  type Beat,
  CARDS,
  type Cue,
  type Options,
  type Program,
  type Row,
  ROWS,
  type State,
} from './state';

const cards = moves.list(moves.oneOf(CARDS), MOST_SLOTS);
/** The whole program, as it now lies. */
const move = moves.fields({ main: cards, routine: cards, isRun: moves.flag() });
export type Move = MoveOf<typeof move>;

export const BEAT_TICKS = 16;
const LOST_A_TRY = 0.1;
const LEAST_SHARE = 0.4;

function sizeOf({ main, routine }: Program): number {
  return main.length + routine.length;
}

export function effortOf({ level, program, answer }: State): Effort {
  return { level, moves: sizeOf(program), par: sizeOf(answer) };
}

export function isPlaying({ trace, ticks }: State): boolean {
  return trace !== null && ticks < (trace.beats.length + 2) * BEAT_TICKS;
}

/** The beats that have been shown. A run that failed is over, and the robot is back at the start. */
export function beatsShown(state: State): Beat[] {
  const { trace, ticks } = state;
  if (!trace || (!isPlaying(state) && trace.outcome !== 'watered')) return [];
  return trace.beats.slice(0, Math.ceil(ticks / BEAT_TICKS));
}

export function bloomsIn(state: State): Vec[] {
  const beats = beatsShown(state);
  return state.buds.filter((bud) => beats.some(({ robot }) => isAt(robot, bud)));
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options: { look } }) => ({
    ...makePond(rng, level),
    level,
    look,
    program: { main: [], routine: [] },
    trace: null,
    ticks: 0,
    tries: 0,
  }),
  play(state, { isRun, ...program }) {
    const known = cardsAt(state.level);
    const fits = (row: Row): boolean =>
      program[row].length <= slotsOf(state, row) &&
      program[row].every((card) => known.includes(card));
    const isSame = ROWS.every((row) => program[row].join() === state.program[row].join());
    if (isPlaying(state) || !ROWS.every(fits) || (isRun ? program.main.length === 0 : isSame))
      return false;
    if (!isRun) {
      Object.assign(state, { program: clone(program), trace: null });
      return true;
    }
    Object.assign(state, {
      program: clone(program),
      trace: traceOf(program, state.start, state),
      ticks: 0,
      tries: state.tries + 1,
    });
    return true;
  },
  undoable: ({ isRun }) => !isRun,
  tick(state, { cue }) {
    const [beats, blooms] = [beatsShown(state).length, bloomsIn(state).length];
    state.ticks += 1;
    if (beatsShown(state).length > beats)
      cue({ kind: 'beat', hasWatered: bloomsIn(state).length > blooms });
    if (isPlaying(state)) return;
    const { moves: used, par } = effortOf(state);
    cue(
      state.trace?.outcome === 'watered'
        ? { kind: 'solved', slips: Math.max(0, used - par) }
        : { kind: 'failed' },
    );
  },
  status(state) {
    if (isPlaying(state)) return { phase: 'running', score: 0 };
    if (state.trace?.outcome !== 'watered') return { phase: 'waiting', score: 0 };
    return {
      phase: 'won',
      score: Math.round(
        scoreFor(effortOf(state)) * Math.max(LEAST_SHARE, 1 - LOST_A_TRY * (state.tries - 1)),
      ),
    };
  },
};
