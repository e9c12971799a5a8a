import type { Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { nextPost } from './solver';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const post = nextPost(state);
  return post === undefined ? { again: true } : { post };
};
