/** Screws move from hole to hole, and the plates that they held swing and fall. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { scoreFor } from '../kits/puzzles/par';
import { afterMove, freeIn, isBare, SIDE } from './board';
import { makeBoard } from './levels';
import type { Cue, Options, State } from './state';

const hole = moves.int(0, SIDE * SIDE - 1);
const move = moves.fields({ from: hole, to: hole });
export type Move = MoveOf<typeof move>;

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options: { look } }) {
    const board = makeBoard(rng, level);
    return { ...board, level, look, moves: 0, par: board.screws.length };
  },
  play(state, { from, to }, world) {
    const free = freeIn(state);
    if (!free.screws.includes(from) || !free.holes.includes(to)) return false;
    const held = state.plates.filter(({ screws }) => screws.includes(from));
    const leftWith = (count: number): number =>
      held.filter(({ screws }) => screws.length - 1 === count).length;
    Object.assign(state, afterMove(state, from, to), { moves: state.moves + 1 });
    world.cue({ kind: 'moved', to, swung: leftWith(1), fell: leftWith(0) });
    if (isBare(state)) world.cue({ kind: 'solved', slips: state.moves - state.par });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    isBare(state) ? { phase: 'won', score: scoreFor(state) } : { phase: 'waiting', score: 0 },
};
