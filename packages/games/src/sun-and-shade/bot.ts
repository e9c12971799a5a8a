import type { Bot } from '@playloft/engine/rules';
import { wayHome } from './court';
import { type Move, moveFor } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const [step] = wayHome(state, state) ?? [];
  return step && moveFor(state, step);
};
