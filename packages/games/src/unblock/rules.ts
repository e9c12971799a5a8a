/** Cars slide along their lanes until the ice-cream van can leave. Par is the proved fewest moves. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { scoreFor } from '../kits/puzzles/par';
import { isFree, slidesIn } from './jam';
import { jamFor } from './park';
import { type Cue, type Options, SIZE, type State } from './state';

const move = moves.fields({ car: moves.int(0, 12), to: moves.int(0, SIZE - 2) });
export type Move = MoveOf<typeof move>;

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    ...jamFor(level, rng),
    level,
    moves: 0,
    last: null,
  }),
  play(state, { car, to }, { cue }) {
    if (!slidesIn(state).some((slide) => slide.car === car && slide.to === to)) return false;
    state.places[car] = to;
    if (car !== state.last) state.moves += 1;
    state.last = car;
    cue({ kind: 'slid', car });
    if (isFree(state.places)) cue({ kind: 'solved', slips: state.moves - state.par });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    isFree(state.places)
      ? { phase: 'won', score: scoreFor(state) }
      : { phase: 'waiting', score: 0 },
};
