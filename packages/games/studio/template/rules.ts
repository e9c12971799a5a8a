/** A square of lanterns, each of which switches its neighbours. */
import { at, type MoveOf, moves, range, type Rules } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export interface State {
  side: number;
  lit: boolean[];
  /** The lanterns to touch, in any order, to light them all. */
  solution: number[];
  par: number;
  touches: number;
}

const move = moves.fields({ lantern: moves.int(0, 24) });
export type Move = MoveOf<typeof move>;
export type Cue = { lantern: number };

const POINTS_AT_PAR = 1000;

function touch(state: State, lantern: number): void {
  const { side, solution } = state;
  const stepsTo = (other: number): number =>
    Math.abs((other % side) - (lantern % side)) +
    Math.abs(Math.floor(other / side) - Math.floor(lantern / side));
  state.lit = state.lit.map((lit, other) => (stepsTo(other) <= 1 ? !lit : lit));
  state.solution = solution.includes(lantern)
    ? solution.filter((other) => other !== lantern)
    : [...solution, lantern];
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const { side, par } = at(LEVELS, level - 1);
    const lanterns = range(side * side);
    const state: State = { side, par, lit: lanterns.map(() => true), solution: [], touches: 0 };
    for (const lantern of rng.shuffled(lanterns).slice(0, par)) touch(state, lantern);
    return state;
  },

  play(state, { lantern }, { cue }) {
    if (lantern >= state.lit.length) return false;
    touch(state, lantern);
    state.touches += 1;
    cue({ lantern });
    return true;
  },

  status({ lit, par, touches }) {
    if (lit.includes(false)) return { phase: 'waiting', score: 0 };
    return { phase: 'won', score: (POINTS_AT_PAR * par) / Math.max(par, touches) };
  },

  undoable: () => true,
};
