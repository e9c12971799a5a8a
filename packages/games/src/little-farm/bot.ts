import type { Bot } from '@playloft/engine/rules';
import { nextMove } from './advice';
import { rankOf, TOP_RANK } from './almanac';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) =>
  rankOf(state) < TOP_RANK ? nextMove(state) : undefined;
