/** Gin rummy as a run: the player against one guest of the coast. */
import { at, type Seated, tableRules } from '@playloft/engine/rules';
import { sittersAt, worthOf } from '../kits/cardroom/ladder';
import { LADDER, RIVALS } from './ladder';
import { match, placesIn, totalsOf } from './match';
import { opponent } from './opponent';
import type { State } from './state';

const THINKING_TICKS = 36;
const BOX_BONUS = 25;
const BOARD_SCALE = 3;

/** As a game is settled: points, a box for each hand won, and the target again for winning, or twice for a shutout. */
function score(state: Seated<State>): number {
  const { sheet, house, sitters } = state;
  const totals = totalsOf(sheet);
  const boxes = BOX_BONUS * sheet.filter((hand) => hand?.winner === 0).length;
  const game = placesIn(state)?.[1] === 2 ? house.target * (totals[1] === 0 ? 2 : 1) : 0;
  return BOARD_SCALE * (at(totals, 0) + boxes + game) * worthOf(sitters);
}

export const rules = tableRules(match, {
  sitters: (setup) => sittersAt(LADDER, RIVALS, setup),
  opponent,
  thinkingTicks: ({ step }) => (step === 'scoring' ? 0 : THINKING_TICKS),
  score,
});
