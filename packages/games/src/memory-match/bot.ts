/** A perfect memory, which knows only the cards that have been seen. */
import { at } from '@playloft/engine/rules';
import { recall } from './recall';
import type { Move } from './rules';
import { isRivalsTurn, type State } from './state';

export function bot(state: State): Move | undefined {
  const [place] = recall(state, (one) => at(state.cards, one).seen);
  return place === undefined || isRivalsTurn(state) ? undefined : { seat: state.turn, place };
}
