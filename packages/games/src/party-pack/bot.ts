import { at, type Bot } from '@playloft/engine/rules';
import { CONTESTS } from './contests/all';
import { contestOf, type Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const { series, bout, hands } = state;
  if (series.part === 'ready') return { seat: 0, isDown: false };
  const player = at(bout.players, 0);
  const isDown =
    series.part === 'play' && !player.isDone && CONTESTS[contestOf(state)].wants(player, bout, 0);
  return isDown === at(hands, 0).isDown ? undefined : { seat: 0, isDown };
};
