import { at, STRENGTH_WORTH, tableRules } from '@playloft/engine/rules';
import { match, type Cue, type Move, type State } from './match';
import type { Options } from './meta';
import { opponent } from './opponent';

const THINKING_TICKS = 45;
const POINTS = { rowCleared: 10, win: 500 };

export const rules = tableRules<State, Move, State, Cue, Options>(match, {
  sitters: ({ options }) => ['person', options.opponent === 'friend' ? 'person' : options.opponent],
  opponent,
  thinkingTicks: () => THINKING_TICKS,
  score(state) {
    const rival = at(state.sitters, 1);
    const cleared = state.rows.filter((count) => count === 0).length;
    const points = POINTS.rowCleared * cleared + (match.places(state)?.[0] === 1 ? POINTS.win : 0);
    return points * (rival === 'person' ? 1 : STRENGTH_WORTH[rival]);
  },
});
