import { at, type Bot } from '@playloft/engine/rules';
import { changeOf } from '../kits/cups/input';
import type { Move } from './rules';
import type { State } from './state';
import { inputFor } from './tactics';

export const bot: Bot<State, Move> = (state, rng) => {
  const { input } = at(state.teams, 0);
  const wanted = inputFor(state, 0, { skill: 1, style: 3 }, rng);
  const isSteadyTick = state.stepTicks % 5 !== 0 && !wanted.main && !wanted.other;
  return isSteadyTick ? undefined : changeOf(0, input, wanted);
};
