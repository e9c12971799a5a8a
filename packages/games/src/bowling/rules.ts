import { tableRules } from '@playloft/engine/rules';
import { sittersOf, worthOf } from '../kits/pastimes/table';
import { type Cue, match, type Move, type Options, type State, totalOf } from './match';
import { opponent } from './opponent';

const THINKING_TICKS = 35;
const WIN_POINTS = 50;

export const rules = tableRules<State, Move, State, Cue, Options>(match, {
  sitters: sittersOf,
  opponent,
  thinkingTicks: () => THINKING_TICKS,
  score: (state) =>
    totalOf(state, 0) + (match.places(state)?.[0] === 1 ? WIN_POINTS * worthOf(state.sitters) : 0),
});
