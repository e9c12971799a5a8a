import type { Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { allLeft } from './scene';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const [item] = state.hasBegun && state.ticks - state.foundAt < 70 ? [] : allLeft(state);
  return item && { x: item.x, y: item.y };
};
