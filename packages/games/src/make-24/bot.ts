import type { Bot } from '@playloft/engine/rules';
import { handOf, nextJoin } from './hands';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) =>
  nextJoin(state.cards, handOf(state)) ?? { again: true };
