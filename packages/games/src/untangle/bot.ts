import { at, type Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import type { State } from './state';
import { worstDrop } from './web';

export const bot: Bot<State, Move> = (state) => {
  const drop = worstDrop(state);
  return drop === undefined ? undefined : { drop, ...at(state.homes, drop) };
};
