import type { Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { solve } from './search';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const push = solve(state)?.opening;
  return push && { cell: state.walrus === push.from ? push.crate : push.from };
};
