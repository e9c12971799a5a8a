import type { Rng } from '@playloft/engine/rules';
import { isPlayersTurn } from '../kits/duel/seating';
import { opponent } from './opponent';
import type { Move, State } from './rules';

export function bot(state: State, rng: Rng): Move | undefined {
  return isPlayersTurn(state) ? { seat: state.turn, ...opponent(state, 'hard', rng) } : undefined;
}
