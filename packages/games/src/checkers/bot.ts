import type { Bot, Strength } from '@playloft/engine/rules';
import { isPlayersTurn } from '../kits/duel/seating';
import { nextOfShot } from './drill';
import { opponent } from './opponent';
import type { Move, State } from './rules';

function botOf(strength: Strength): Bot<State, Move> {
  return (state, rng) => {
    if (!isPlayersTurn(state)) return undefined;
    return { seat: state.turn, path: nextOfShot(state) ?? opponent(state, strength, rng).path };
  };
}

export const bot = botOf('hard');
export const shortSighted = botOf('easy');
