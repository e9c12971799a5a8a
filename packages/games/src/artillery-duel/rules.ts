import { at, type Rules, type Seated, tableRules } from '@playloft/engine/rules';
import { HOME_LEVELS, skillAt } from './farms';
import { match } from './match';
import { orderOf } from './opponent';
import type { Cue, Duel, Options, Order } from './state';

export type State = Seated<Duel>;

export const rules: Rules<State, Order, Cue, Options> = tableRules(match, {
  sitters: ({ options }) => ['person', options.company === 'friend' ? 'person' : 'hard'],
  opponent: (duel, _strength, rng) => orderOf(duel, skillAt(duel.level), rng),
  thinkingTicks: () => 40,
  score(duel) {
    const [own = 0, rival = 0] = duel.carts.map(({ health }) => health);
    const win =
      match.places(duel)?.[1] === 2 ? 300 + 5 * own + 20 * Math.max(0, 24 - duel.turns) : 0;
    const rounds = duel.level > HOME_LEVELS ? 400 * at(duel.rounds, 0) : 0;
    return Math.round(
      (rounds + 4 * (at(duel.carts, 1).mostHealth - rival) + win) * (1 + duel.level / 16),
    );
  },
});
