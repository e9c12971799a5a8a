/** Call break as a run: the player against three rivals, at one stop on the way up the mountain. */
import { at, type Seated, tableRules } from '@playloft/engine/rules';
import { sittersAt, worthOf } from '../kits/cardroom/ladder';
import { LADDER, RIVALS } from './ladder';
import { match, placesIn, totalsOf } from './match';
import { opponent } from './opponent';
import type { State } from './state';

const THINKING_TICKS = { call: 42, card: 26 };
/** By place, for each round of the game. */
const PRIZES = [150, 50, 15, 5];

function score(state: Seated<State>): number {
  const place = placesIn(state)?.[0];
  const prize = place ? at(PRIZES, place - 1) * state.rounds : 0;
  return (3 * Math.max(0, at(totalsOf(state.sheet), 0)) + prize) * worthOf(state.sitters);
}

export const rules = tableRules(match, {
  sitters: (setup) => sittersAt(LADDER, RIVALS, setup),
  opponent,
  thinkingTicks: ({ step }) =>
    step === 'scoring' ? 0 : THINKING_TICKS[step === 'bidding' ? 'call' : 'card'],
  score,
});
