import { at, type Bot } from '@playloft/engine/rules';
import { chooseAct } from './digger';
import type { Move } from './rules';
import type { State } from './state';

const GLANCE_TICKS = 4;

export const bot: Bot<State, Move> = (state) => {
  const { stride, wanted } = at(state.moles, 0);
  if (state.series.part === 'ready') return { seat: 0, act: 'stand' };
  const isSettingOut = stride > 0 && stride < 0.5;
  if (state.series.part !== 'play' || isSettingOut || state.clock % GLANCE_TICKS !== 0)
    return undefined;
  const act = chooseAct(state, 0, 1);
  return act === wanted ? undefined : { seat: 0, act };
};
