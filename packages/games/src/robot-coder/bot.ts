import { type Bot, clone } from '@playloft/engine/rules';
import { isPlaying, type Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) =>
  isPlaying(state) ? undefined : { ...clone(state.answer), isRun: true };
