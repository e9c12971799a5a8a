import type { Bot } from '@playloft/engine/rules';
import { freeTrains } from './lines';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state, rng) => ({ train: rng.pick(freeTrains(state)) });
