import type { Bot, Strength } from '@playloft/engine/rules';
import { isPersonAiming } from '../kits/table/seating';
import { opponent } from './opponent';
import type { State } from './rules';
import type { Move } from './state';

function botOf(strength: Strength): Bot<State, Move> {
  return (state, rng) => (isPersonAiming(state) ? opponent(state, strength, rng) : undefined);
}

export const bot = botOf('hard');
export const shortSighted = botOf('medium');
