/** The tournament as a run, which is won by placing high enough. */
import { at, type Seated, tableRules } from '@playloft/engine/rules';
import { sittersAt, worthOf } from '../kits/cardroom/ladder';
import { LADDER, placeNeeded, RIVALS } from './ladder';
import { opponent } from './opponent';
import { PLAYER, SEATS, type State } from './state';
import { tournament } from './tournament';

/** A hand that she has folded goes by quickly. */
const THINKING_TICKS = { watched: 32, unwatched: 9 };
/** By place. Until she has one, she has those of the worst that is still open. */
const POINTS = [1000, 500, 250, 100, 40, 10];

function score({ entrants, sitters }: Seated<State>): number {
  const place =
    at(entrants, PLAYER).place ?? entrants.filter((entrant) => entrant.place === null).length;
  const isUnearned = place === SEATS && at(entrants, PLAYER).place === null;
  return isUnearned ? 0 : at(POINTS, place - 1) * worthOf(sitters);
}

const table = tableRules(tournament, {
  sitters: (setup) => sittersAt(LADDER, RIVALS, setup),
  opponent,
  thinkingTicks: ({ entrants }) =>
    THINKING_TICKS[at(entrants, PLAYER).isInHand ? 'watched' : 'unwatched'],
  score,
});

export const rules: typeof table = {
  ...table,
  status(state) {
    const status = table.status(state);
    const { place } = at(state.entrants, PLAYER);
    return place !== null && place <= placeNeeded(state.level)
      ? { ...status, phase: 'won' }
      : status;
  },
};
