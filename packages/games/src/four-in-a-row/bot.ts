import type { Bot, Strength } from '@playloft/engine/rules';
import { isPlayersTurn } from '../kits/duel/seating';
import { opponent } from './opponent';
import type { Move, State } from './rules';

function botOf(strength: Strength): Bot<State, Move> {
  return (state, rng) =>
    isPlayersTurn(state) ? { seat: state.turn, ...opponent(state, strength, rng) } : undefined;
}

export const bot = botOf('hard');
export const shortSighted = botOf('easy');
