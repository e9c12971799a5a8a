import type { Bot } from '@playloft/engine/rules';
import { adviceFor } from './locks';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => ({ code: adviceFor(state).code });
