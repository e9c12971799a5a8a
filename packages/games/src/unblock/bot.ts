import type { Bot } from '@playloft/engine/rules';
import { wayOut } from './jam';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => wayOut(state)?.by;
