import type { Rng } from '@playloft/engine/rules';
import { choose } from './rivals';
import type { Move, State } from './turns';

export function bot(state: State, rng: Rng): Move | undefined {
  return state.turn === 0 ? choose(state, 'hard', rng) : undefined;
}
