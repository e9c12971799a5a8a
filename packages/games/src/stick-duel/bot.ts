import { at, type Bot } from '@playloft/engine/rules';
import { changeOf } from '../kits/cups/input';
import { inputFor } from './rival';
import type { Move } from './rules';
import type { State } from './state';
import { DUELS } from './twists';

export const bot: Bot<State, Move> = (state, rng) =>
  changeOf(0, at(state.fighters, 0).input, inputFor(state, 0, DUELS, rng, 1));
