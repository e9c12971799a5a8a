/** Hearts as a run: the player in seat 0, against the three rivals at one table of the ladder. */
import { at, type Seated, STRENGTH_WORTH, sum, tableRules } from '@playloft/engine/rules';
import { RIVALS, rungAt } from './ladder';
import { match } from './match';
import { opponent } from './opponent';
import type { State } from './state';
import { SEATS } from './tricks';

const THINKING_TICKS = { lead: 42, follow: 26 };
const POINTS = { underPar: 5, moon: 100, places: [1000, 300, 100, 0] };
const PAR = 13;
/** Drawing a game out must not pay. */
const HANDS_SCORED = 12;

function score(state: Seated<State>): number {
  const hands = state.sheet.slice(0, HANDS_SCORED).map(({ points, shooter }) => {
    const underPar = Math.max(0, PAR - Math.max(0, at(points, 0)));
    return POINTS.underPar * underPar + (shooter === 0 ? POINTS.moon : 0);
  });
  const place = match.places(state)?.[0];
  const prize = place ? (at(POINTS.places, place - 1) * state.house.limit) / 100 : 0;
  const worths = state.sitters.map((sitter) => (sitter === 'person' ? 0 : STRENGTH_WORTH[sitter]));
  return ((sum(hands) + prize) * sum(worths)) / (SEATS - 1);
}

export const rules = tableRules(match, {
  sitters: ({ level, options }) => [
    'person',
    ...rungAt(level).rivals.map((rival) => (options.rivals === 'hard' ? 'hard' : RIVALS[rival])),
  ],
  opponent,
  thinkingTicks({ step, trick }) {
    if (step !== 'playing') return 0;
    return trick.length === 0 ? THINKING_TICKS.lead : THINKING_TICKS.follow;
  },
  score,
});
