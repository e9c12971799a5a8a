/** Durak as a run: the player against one to three of the household. */
import { at, type Seated, tableRules } from '@playloft/engine/rules';
import { sharingWins, sittersAt, worthOf } from '../kits/cardroom/ladder';
import { countsOf } from './bout';
import { LADDER, RIVALS } from './ladder';
import { match } from './match';
import { opponent } from './opponent';
import type { State } from './state';

const THINKING_TICKS = { usual: 36, adding: 22, unwatched: 12 };
const POINTS = { defence: 10, escape: 400, first: 200, cardLeft: 25 };
/** Drawing a game out must not pay. */
const DEFENCES_SCORED = 10;

function score(state: Seated<State>): number {
  const defences = POINTS.defence * Math.min(DEFENCES_SCORED, at(state.defences, 0));
  const escape = state.safe.includes(0)
    ? POINTS.escape + (state.safe[0] === 0 ? POINTS.first : 0)
    : 0;
  const left =
    state.step === 'over' && escape > 0 ? POINTS.cardLeft * Math.max(...countsOf(state)) : 0;
  return (defences + escape + left) * worthOf(state.sitters);
}

export const rules = sharingWins(
  match,
  tableRules(match, {
    sitters: (setup) => sittersAt(LADDER, RIVALS, setup),
    opponent,
    thinkingTicks: ({ step, safe }) =>
      THINKING_TICKS[safe.includes(0) ? 'unwatched' : step === 'adding' ? 'adding' : 'usual'],
    score,
  }),
);
