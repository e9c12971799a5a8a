import type { Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import type { State } from './state';
import { adviceFor } from './table';

export const bot: Bot<State, Move> = (state) => {
  const advice = state.untilFlip === null ? adviceFor(state) : undefined;
  return advice && { stack: advice.stack, plate: advice.plate };
};
