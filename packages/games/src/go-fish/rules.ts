/** Go fish as a run: the player against one to three animals of the shore. */
import { at, type Seated, tableRules } from '@playloft/engine/rules';
import { sittersAt, worthOf } from '../kits/cardroom/ladder';
import { LADDER, RIVALS } from './ladder';
import { match, placesIn, totalsOf } from './match';
import { opponent } from './opponent';
import type { State } from './state';

const THINKING_TICKS = 35;
const POINTS = { card: 5, win: 300, cardAhead: 20 };

function score(state: Seated<State>): number {
  const cards = totalsOf(state).map((total) => total * state.setSize);
  const own = at(cards, 0);
  const lead = own - Math.max(...cards.slice(1));
  const prize = placesIn(state) && lead > 0 ? POINTS.win + POINTS.cardAhead * lead : 0;
  return (POINTS.card * own + prize) * worthOf(state.sitters);
}

export const rules = tableRules(match, {
  sitters: (setup) => sittersAt(LADDER, RIVALS, setup),
  opponent,
  thinkingTicks: () => THINKING_TICKS,
  score,
});
