import type { Bot } from '@playloft/engine/rules';
import { nextMove } from './advice';
import type { Move } from './rules';
import { FEATURES, type State } from './state';

export const bot: Bot<State, Move> = (state) =>
  state.restored.length < FEATURES ? nextMove(state) : undefined;
