/** Ten puzzles from a board game's bank, in place of a game. Three misses end the set. */
import { range, type Rules, type World } from '@playloft/engine/rules';

export const PUZZLES_A_RUN = 10;
export const MOST_MISSES = 3;
const REST_TICKS = 70;
const POINTS = { grade: 40, miss: 30 };

export interface Drill {
  /** From 1. */
  grade: number;
  /** Places in that grade's bank. */
  puzzles: number[];
  solved: number;
  misses: number;
  /** Until the defence moves, or the next puzzle is set. */
  restTicks: number;
}

export type DrillCue = { kind: 'solved' } | { kind: 'missed' };

export interface Driller<State, Move, Cue, Options> {
  /** Undefined for an ordinary game. */
  gradeOf(options: Options): number | undefined;
  bankSize(grade: number): number;
  /** Lays out the puzzle that is next, with the player to move. */
  set(state: State, drill: Drill): void;
  /** Plays the move if it is right. */
  answer(state: State, drill: Drill, move: Move, world: World<Cue>): 'illegal' | 'wrong' | 'right';
  /** False when there is nothing left to play, and so the puzzle is solved. */
  defend(state: State, drill: Drill, world: World<Cue>): boolean;
}

export function withDrills<State extends { drill?: Drill }, Move, Cue, Options>(
  rules: Rules<State, Move, Cue | DrillCue, Options>,
  driller: Driller<State, Move, Cue, Options>,
): Rules<State, Move, Cue | DrillCue, Options> {
  return {
    ...rules,
    start(rng, setup) {
      const state = rules.start(rng, setup);
      const grade = driller.gradeOf(setup.options);
      if (grade === undefined) return state;
      const puzzles = rng.shuffled(range(driller.bankSize(grade))).slice(0, PUZZLES_A_RUN);
      state.drill = { grade, puzzles, solved: 0, misses: 0, restTicks: 0 };
      driller.set(state, state.drill);
      return state;
    },
    play(state, move, world) {
      const { drill } = state;
      if (!drill) return rules.play(state, move, world);
      const verdict = drill.restTicks > 0 ? 'illegal' : driller.answer(state, drill, move, world);
      if (verdict === 'right') drill.restTicks = REST_TICKS;
      if (verdict === 'wrong') {
        drill.misses += 1;
        world.cue({ kind: 'missed' });
      }
      return verdict !== 'illegal';
    },
    tick(state, world) {
      const { drill } = state;
      if (!drill) return rules.tick?.(state, world);
      drill.restTicks -= 1;
      if (drill.restTicks > 0 || driller.defend(state, drill, world)) return;
      drill.solved += 1;
      world.cue({ kind: 'solved' });
      if (drill.solved < PUZZLES_A_RUN) driller.set(state, drill);
    },
    status(state) {
      if (!state.drill) return rules.status(state);
      const { grade, solved, misses, restTicks } = state.drill;
      const score = Math.max(0, POINTS.grade * grade * solved - POINTS.miss * misses);
      if (solved === PUZZLES_A_RUN) return { phase: 'won', score };
      if (misses === MOST_MISSES) return { phase: 'lost', score };
      return { phase: restTicks > 0 ? 'running' : 'waiting', score };
    },
    undoable: (move, state, casual) => !state.drill && !!rules.undoable?.(move, state, casual),
  };
}
