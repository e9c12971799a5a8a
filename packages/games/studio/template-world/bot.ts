import type { Bot } from '@playloft/engine/rules';
import { BLOOM_TICKS, type Move, type State } from './rules';

export const bot: Bot<State, Move> = ({ ages }) => {
  const pot = ages.findIndex((age) => age === 0 || age === BLOOM_TICKS);
  return pot < 0 ? undefined : { pot };
};
