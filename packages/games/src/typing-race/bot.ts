import type { Bot } from '@playloft/engine/rules';
import { KEYS, type Move, type State, textOf } from './rules';

/** About 90 words a minute. */
const TICKS_A_KEY = 8;

export const bot: Bot<State, Move> = (state) =>
  state.hasBegun && state.clock - state.lastKeyTick < TICKS_A_KEY
    ? undefined
    : { key: KEYS.indexOf(textOf(state).charAt(state.typed)) };
