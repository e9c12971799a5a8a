import { at, type Bot } from '@playloft/engine/rules';
import { changeOf } from '../kits/cups/input';
import { inputFor } from './rival';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const { input } = at(state.players, 0);
  const isResting = state.step === 'rally' && state.stepTicks % 4 !== 0;
  // A button that is still down from the toss must be let go before it can serve.
  const wanted = inputFor(state, 0, { skill: 1, style: 4 });
  return isResting
    ? undefined
    : changeOf(0, input, { ...wanted, main: wanted.main && !input.main });
};
