import { at, type Bot } from '@playloft/engine/rules';
import { freeAmong, nextTile } from './heap';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => ({
  tile: nextTile(state) ?? at(freeAmong(state.tiles, state.taken), 0),
});
