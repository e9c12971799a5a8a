/** A perfect memory, which knows only the cards that have been seen. */
import { recall } from './recall';
import type { Move } from './rules';
import { isRivalsTurn, type State } from './state';

export function bot(state: State): Move | undefined {
  const [place] = recall(state, ({ seen }) => seen);
  return place === undefined || isRivalsTurn(state) ? undefined : { seat: state.turn, place };
}
