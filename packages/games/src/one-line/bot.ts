import type { Bot } from '@playloft/engine/rules';
import { nextPost } from './figure';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const post = nextPost(state);
  return post === undefined ? { again: true } : { post };
};
