import { at, type Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { easiestIn, middleOf, type State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const piece = easiestIn(state);
  return piece === undefined
    ? undefined
    : { piece, ...middleOf(state, at(state.pieces, piece).home) };
};
