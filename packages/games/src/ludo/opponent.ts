import type { Opponent } from '@playloft/engine/rules';
import type { Act, Played } from './match';
import { chooseToken } from './tactics';

export const opponent: Opponent<Played, Act> = (state, strength, rng) =>
  state.step.kind === 'to-roll' ? { roll: true } : { token: chooseToken(state, strength, rng) };
