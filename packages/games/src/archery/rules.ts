import { at, type Rules, type Seated, sum, tableRules } from '@playloft/engine/rules';
import { tourScore } from '../kits/cups/tour';
import { match } from './match';
import { looseOf } from './opponent';
import type { Cue, Duel, Loose, Options } from './state';

export type State = Seated<Duel>;

const POINTS = { win: 300, margin: 40, average: 70 };
/** An average is taken over at least this many arrows. */
const SHORTEST_MATCH = 9;

export const rules: Rules<State, Loose, Cue, Options> = tableRules(match, {
  sitters: () => ['person', 'hard'],
  opponent: (duel, _strength, rng) => looseOf(duel, duel.level, rng),
  thinkingTicks: () => 28,
  score({ level, cards, setPoints, step }) {
    const card = at(cards, 0);
    const win =
      step.kind === 'over' && step.winner === 0
        ? POINTS.win + POINTS.margin * (6 - at(setPoints, 1))
        : 0;
    return tourScore(
      level,
      win + (POINTS.average * sum(card)) / Math.max(SHORTEST_MATCH, card.length),
    );
  },
});
