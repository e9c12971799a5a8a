/** Compares the two pictures thing by thing, as a player must. */
import type { Bot } from '@playloft/engine/rules';
import { guessAt, type Move, type State } from './rules';

export const bot: Bot<State, Move> = ({ things, found }) => {
  const odd = things.find(
    ({ figures: [one, other] }, index) =>
      !found.includes(index) && JSON.stringify(one) !== JSON.stringify(other),
  );
  return odd && guessAt(odd);
};
