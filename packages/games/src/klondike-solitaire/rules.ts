import type { Rules } from '@playloft/engine/rules';
import { shuffledDeck } from '../kits/cards/deck';
import { type PatienceCue, type PatienceMove, patienceRules } from '../kits/patience/patience';
import { dealt, laws, type State } from './laws';
import type { Options } from './meta';
import { playsOut } from './strategy';

export const rules: Rules<State, PatienceMove, PatienceCue, Options> = {
  version: 1,
  ...patienceRules(laws),

  /** Shuffles until the strategy wins the deal, which proves that it can be won. */
  start(rng, { options }) {
    const drawCount = options.draw === 'one' ? 1 : 3;
    let cards = shuffledDeck(rng);
    while (!playsOut(dealt(cards, drawCount))) cards = shuffledDeck(rng);
    return dealt(cards, drawCount);
  },
};
