import type { Rng } from '@playloft/engine/rules';
import { isPlayersTurn } from '../kits/duel/duel';
import { bestPly } from '../kits/duel/search';
import { board } from './grid';
import { MINDS, type Move, type State } from './rules';

export function bot(state: State, rng: Rng): Move | undefined {
  return isPlayersTurn(state)
    ? { seat: state.turn, column: bestPly(board, state.position, MINDS.hard, rng) }
    : undefined;
}
