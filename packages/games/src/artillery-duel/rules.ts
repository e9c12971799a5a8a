import { type Rules, type Seated, tableRules } from '@playloft/engine/rules';
import { LEVELS } from './ground';
import { FULL_HEALTH, match } from './match';
import { orderOf } from './opponent';
import type { Cue, Duel, Options, Order } from './state';

export type State = Seated<Duel>;

export const rules: Rules<State, Order, Cue, Options> = tableRules(match, {
  sitters: ({ options }) => ['person', options.company === 'friend' ? 'person' : 'hard'],
  opponent: (duel, _strength, rng) => orderOf(duel, (duel.level - 1) / (LEVELS - 1), rng),
  thinkingTicks: () => 40,
  score(duel) {
    const [own = 0, rival = 0] = duel.carts.map(({ health }) => health);
    const win =
      match.places(duel)?.[1] === 2 ? 300 + 5 * own + 20 * Math.max(0, 24 - duel.turns) : 0;
    return Math.round((4 * (FULL_HEALTH - rival) + win) * (1 + duel.level / 16));
  },
});
