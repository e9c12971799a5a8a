import type { Bot } from '@playloft/engine/rules';
import { KEYS, type Move, type State } from './rules';

/** About 90 words a minute. */
const TICKS_A_KEY = 8;

export const bot: Bot<State, Move> = ({ hasBegun, clock, lastKeyTick, text, typed }) =>
  hasBegun && clock - lastKeyTick < TICKS_A_KEY
    ? undefined
    : { key: KEYS.indexOf(text.charAt(typed)) };
