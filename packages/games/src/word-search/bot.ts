import { at } from '@playloft/engine/rules';
import { placesOf } from './lines';
import { type State, type Trail, wordsLeft } from './rules';

/** Searches the bed for a word: by default, the first that is left. */
export function nextTrail(state: State, word = at(wordsLeft(state), 0)): Trail {
  const cells = at(placesOf(state.letters, [word]), 0);
  return { word, from: at(cells, 0), to: at(cells, cells.length - 1) };
}

export function bot(state: State): Omit<Trail, 'word'> {
  const { from, to } = nextTrail(state);
  return { from, to };
}
