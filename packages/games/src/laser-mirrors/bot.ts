import type { Bot } from '@playloft/engine/rules';
import { adviceFor } from './advice';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const advice = adviceFor(state);
  return advice && { cell: advice.cell, slant: advice.kind === 'set' ? advice.slant : 'none' };
};
