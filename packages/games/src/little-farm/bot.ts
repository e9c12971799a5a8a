import type { Bot } from '@playloft/engine/rules';
import { type Custom, nextMove } from './advice';
import { TOP_RANK } from './almanac';
import type { Move } from './rules';
import type { State } from './state';

export function createBot(custom: Custom): Bot<State, Move> {
  return (state) => (state.rank < TOP_RANK ? nextMove(state, custom) : undefined);
}

export const bot = createBot('neighbours');
