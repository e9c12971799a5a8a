import type { Rng } from '@playloft/engine/rules';
import { cellsFor, type Move, type State, wordsLeft } from './rules';

export function bot(state: State, rng: Rng): Move {
  return { cells: cellsFor(state, rng.pick(wordsLeft(state))) };
}
