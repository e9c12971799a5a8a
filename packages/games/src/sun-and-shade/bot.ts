import type { Bot } from '@playloft/engine/rules';
import { wayHome } from './court';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => wayHome(state, state)?.[0];
