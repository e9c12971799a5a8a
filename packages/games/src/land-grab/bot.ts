import { at, type Bot } from '@playloft/engine/rules';
import { chooseWay } from './driver';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const { way: ahead, stride, turns, stalledTicks } = at(state.farmers, 0);
  if (state.phase === 'waiting') return { way: ahead };
  const isMidway = stride > 0.35 && stride < 0.49;
  const isWaiting = stride === 1 && state.clock % 10 === 0;
  if (!(isMidway || isWaiting) || turns.length > 0 || stalledTicks > 0) return undefined;
  const way = chooseWay(state, 0, 1);
  return way === ahead ? undefined : { way };
};
