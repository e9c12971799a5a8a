import type { Bot } from '@playloft/engine/rules';
import { readyTrains } from './holds';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state, rng) => ({ train: rng.pick(readyTrains(state)) });
