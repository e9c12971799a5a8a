import type { Bot } from '@playloft/engine/rules';
import { nextJoin } from './hands';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = ({ cards }) => nextJoin(cards) ?? { again: true };
