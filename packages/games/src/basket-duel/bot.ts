import { at, type Bot } from '@playloft/engine/rules';
import { changeOf } from '../kits/cups/input';
import { inputFor } from './rival';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state, rng) => {
  const { input, points } = at(state.players, 0);
  const wanted = inputFor(state, 0, { skill: 1, style: points % 3 === 1 ? 2 : 4 }, rng);
  return changeOf(0, input, wanted);
};
