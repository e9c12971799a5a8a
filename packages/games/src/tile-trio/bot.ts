import { at, type Bot } from '@playloft/engine/rules';
import { nextTile, takeable } from './heap';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => ({
  tile: nextTile(state) ?? at(takeable(state.tiles, state.taken), 0),
});
