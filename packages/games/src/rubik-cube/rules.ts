/** The twisting cube: bring a scrambled cube back to one colour a face, in as few turns as you can. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { solvedColors, solvedFaces, type Turn, turned, withTurn } from './cube';
import { levelOf, scrambleFor } from './levels';

const POINTS_A_DEPTH = 100;
/** The share of a level's points that any solution earns. The rest is for brevity. */
const SOLVING_SHARE = 0.4;

export interface State {
  level: number;
  colors: number[];
  /** The turns from solved to here, with those that cancel left out. Hints walk it backwards. */
  history: Turn[];
  turns: number;
  lastTurn: Turn | null;
}

const move = moves.fields({
  axis: moves.int(0, 2),
  layer: moves.int(0, 2),
  quarters: moves.int(1, 3),
});
export type Move = MoveOf<typeof move>;

export interface Cue {
  turn: Turn;
  before: number[];
  turns: number;
  overPar: boolean;
}

export function isSolved(state: State): boolean {
  return solvedFaces(levelOf(state).size, state.colors) === 6;
}

export function starsFor(state: State): number {
  const { par } = levelOf(state);
  return state.turns <= par ? 3 : state.turns <= 2 * par ? 2 : 1;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const plan = levelOf({ level });
    const history = scrambleFor(plan, rng);
    const colors = history.reduce(
      (before, turn) => turned(plan.size, before, turn),
      solvedColors(plan.size),
    );
    return { level, colors, history, turns: 0, lastTurn: null };
  },

  play(state, turn, { cue }) {
    const { size } = levelOf(state);
    if (turn.layer >= size) return false;
    const { colors: before, lastTurn } = state;
    if (lastTurn?.axis !== turn.axis || lastTurn.layer !== turn.layer) state.turns += 1;
    state.colors = turned(size, before, turn);
    state.history = withTurn(state.history, turn);
    state.lastTurn = { ...turn };
    cue({ turn, before, turns: state.turns, overPar: state.turns > levelOf(state).par });
    return true;
  },

  status(state) {
    if (!isSolved(state)) return { phase: 'waiting', score: 0 };
    const { size, depth } = levelOf(state);
    const brevity = Math.min(1, depth / state.turns);
    return {
      phase: 'won',
      score: Math.round(
        POINTS_A_DEPTH * size * depth * (SOLVING_SHARE + (1 - SOLVING_SHARE) * brevity),
      ),
    };
  },

  undoable: () => true,
};
