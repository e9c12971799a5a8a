/** Dewdrops are moved until no thread of the web crosses another. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { scoreFor } from '../kits/puzzles/par';
import { unmetIn } from './errands';
import { type Cue, type Options, SIDE, type State } from './state';
import { tangledIn, webFor } from './web';

const move = moves.fields({ drop: moves.int(0, 35), x: moves.int(0, SIDE), y: moves.int(0, SIDE) });
export type Move = MoveOf<typeof move>;

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const web = webFor(level, rng);
    return {
      ...options,
      ...web,
      level,
      last: null,
      moves: 0,
      par: web.drops.length - web.fixed,
      isSolved: false,
    };
  },
  play(state, { drop, x, y }, { cue }) {
    if (drop < state.fixed || drop >= state.drops.length) return false;
    state.drops[drop] = { x, y };
    if (drop !== state.last) state.moves += 1;
    state.last = drop;
    const tangled = tangledIn(state.drops, state.threads).length;
    state.isSolved = tangled === 0 && unmetIn(state).length === 0;
    cue({ kind: 'moved', drop, tangled });
    if (state.isSolved) cue({ kind: 'solved', slips: Math.max(0, state.moves - state.par) });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    state.isSolved ? { phase: 'won', score: scoreFor(state) } : { phase: 'waiting', score: 0 },
};
