/** Cribbage as a run: the player against one islander. */
import { at, type Seated, tableRules } from '@playloft/engine/rules';
import { sittersAt, worthOf } from '../kits/cardroom/ladder';
import { LADDER, RIVALS } from './ladder';
import { match, placesIn } from './match';
import { opponent } from './opponent';
import type { State } from './state';

const THINKING_TICKS = 44;
const POINTS = { hole: 2, holeAhead: 10, holeOfAWin: 5 };

function score(state: Seated<State>): number {
  const { scores, house, sitters } = state;
  // In lowball it is the rival's peg that works for her.
  const forHer = at(scores, house.lowball ? 1 : 0);
  const lead = forHer - at(scores, house.lowball ? 0 : 1);
  const prize =
    placesIn(state)?.[0] === 1 ? POINTS.holeOfAWin * house.target + POINTS.holeAhead * lead : 0;
  return (POINTS.hole * forHer + prize) * worthOf(sitters);
}

export const rules = tableRules(match, {
  sitters: (setup) => sittersAt(LADDER, RIVALS, setup),
  opponent,
  thinkingTicks: ({ step }) => (step === 'showing' || step === 'discarding' ? 0 : THINKING_TICKS),
  score,
});
