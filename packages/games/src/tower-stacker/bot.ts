/** Lets go at the tick that is nearest to the mark: the brackets' ends if there are any. */
import type { Bot } from '@playloft/engine/rules';
import { BRACKET, type Move } from './rules';
import { paceOf } from './slab';
import type { State } from './state';

export const bot: Bot<State, Move> = ({ slab }) => {
  if (!slab) return { drop: true };
  const miss = Math.abs(slab.offset - slab.bracket * BRACKET);
  return miss <= 0.6 * paceOf(slab) ? { drop: true } : undefined;
};
