import type { Rng } from '@playloft/engine/rules';
import { match } from './match';
import { opponent } from './opponent';
import type { Move, Played } from './turns';

export function bot(state: Played, rng: Rng): Move | undefined {
  return state.turn === 0 ? opponent(match.seenBy(state, 0), 'hard', rng) : undefined;
}
