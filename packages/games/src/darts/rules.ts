import { at, type Rules, type Seated, tableRules } from '@playloft/engine/rules';
import { tourScore } from '../kits/cups/tour';
import { match } from './match';
import { throwOf } from './opponent';
import type { Cue, Leg, Options, Throw } from './state';

export type State = Seated<Leg>;

const POINTS = { win: 1000, treble: 20, spareDart: 25 };
const SLOW_LEG_DARTS = 60;

export const rules: Rules<State, Throw, Cue, Options> = tableRules(match, {
  sitters: ({ options }) => ['person', options.company === 'friend' ? 'person' : 'hard'],
  opponent: (leg, _strength, rng) => throwOf(leg, leg.level, rng),
  thinkingTicks: () => 26,
  score(leg) {
    const { darts, trebles } = at(leg.sides, 0);
    const isWon = match.places(leg)?.[1] === 2;
    const bonus = isWon ? POINTS.win + POINTS.spareDart * Math.max(0, SLOW_LEG_DARTS - darts) : 0;
    return tourScore(leg.level, bonus + POINTS.treble * Math.min(trebles, 12));
  },
});
