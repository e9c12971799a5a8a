import type { Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { solve } from './solver';
import type { State } from './state';

const MOST_POSITIONS = 4000;

export const bot: Bot<State, Move> = (state) => solve(state, MOST_POSITIONS)?.[0];
