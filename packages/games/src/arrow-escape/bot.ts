import type { Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { freeTrains } from './sidings';
import type { State } from './state';

export const bot: Bot<State, Move> = (state, rng) => ({ train: rng.pick(freeTrains(state)) });
