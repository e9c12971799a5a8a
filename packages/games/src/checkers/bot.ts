import type { Rng } from '@playloft/engine/rules';
import { isPlayersTurn } from '../kits/duel/duel';
import { bestPly } from '../kits/duel/search';
import { board } from './plies';
import { mindOf, type Move, type State } from './rules';

export function bot(state: State, rng: Rng): Move | undefined {
  return isPlayersTurn(state)
    ? { seat: state.turn, path: bestPly(board, state.position, mindOf(state, 'hard'), rng) }
    : undefined;
}
