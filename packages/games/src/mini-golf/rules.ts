import { at, sum, tableRules } from '@playloft/engine/rules';
import { sittersOf, worthOf } from '../kits/pastimes/table';
import { greenOf } from './green';
import { type Cue, holesOf, match, type Move, type Options, type State } from './match';
import { opponent, THINKING_TICKS } from './opponent';

/** A hole scores for each stroke that she has in hand, counting from three over par. */
const POINTS = { stroke: 50, win: 200 };

export const rules = tableRules<State, Move, State, Cue, Options>(match, {
  sitters: sittersOf,
  opponent,
  thinkingTicks: () => THINKING_TICKS,
  score(state) {
    const holes = holesOf(state);
    const inHand = at(state.cards, 0).map((strokes, index) =>
      Math.max(0, greenOf(at(holes, index)).par + 3 - strokes),
    );
    return (
      POINTS.stroke * sum(inHand) +
      (match.places(state)?.[0] === 1 ? POINTS.win * worthOf(state.sitters) : 0)
    );
  },
});
