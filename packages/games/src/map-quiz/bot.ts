import type { Bot } from '@playloft/engine/rules';
import { type Move, type State, wantedIn } from './rules';

export const bot: Bot<State, Move> = (state) => ({ country: wantedIn(state) ?? 0 });
