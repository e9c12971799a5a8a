import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { type PatienceCue, patienceMove, patienceRules } from '../kits/patience/patience';
import { dealt, IMPOSSIBLE_DEAL, LAST_DEAL, laws, type State } from './laws';

const patience = patienceRules(laws);
const move = moves.union([patienceMove, moves.fields({ deal: moves.int(1, LAST_DEAL) })]);
export type Move = MoveOf<typeof move>;

export const rules: Rules<State, Move, PatienceCue> = {
  ...patience,
  version: 1,
  move,

  start(rng) {
    const deal = rng.int(1, LAST_DEAL - 1);
    return dealt(deal < IMPOSSIBLE_DEAL ? deal : deal + 1);
  },

  play(state, wanted, world) {
    if (!('deal' in wanted)) return patience.play(state, wanted, world);
    if (state.moves > 0) return false;
    Object.assign(state, dealt(wanted.deal, true));
    world.cue({ kind: 'drawn' });
    return true;
  },

  undoable: () => true,
};
