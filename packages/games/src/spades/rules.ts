/** Spades as a run: the player and her partner, against two rivals at one table of the ladder. */
import { at, type Seated, sum, tableRules } from '@playloft/engine/rules';
import { sharingWins, sittersAt, worthOf } from '../kits/cardroom/ladder';
import { LADDER, RIVALS } from './ladder';
import { match, placesIn } from './match';
import { opponent } from './opponent';
import { pointsOf } from './scoring';
import type { State } from './state';

const THINKING_TICKS = { bid: 45, lead: 38, follow: 24 };
/** Drawing a game out must not pay. */
const POINTS_A_HAND_SCORED = 50;

function score(state: Seated<State>): number {
  const { sheet, house, sitters } = state;
  const hands = sheet.slice(0, house.target / POINTS_A_HAND_SCORED);
  const earned = sum(hands.map((hand) => Math.max(0, pointsOf(at(hand, 0)))));
  const prize = placesIn(state)?.[1] === 3 ? 2 * house.target : 0;
  return (earned + prize) * worthOf([at(sitters, 1), at(sitters, 3)]);
}

const table = tableRules(match, {
  sitters: (setup) => sittersAt(LADDER, RIVALS, setup),
  opponent,
  thinkingTicks({ step, trick }) {
    if (step === 'playing') return trick.length === 0 ? THINKING_TICKS.lead : THINKING_TICKS.follow;
    return step === 'bidding' ? THINKING_TICKS.bid : 0;
  },
  score,
});

export const rules = sharingWins(match, table);
