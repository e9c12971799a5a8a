/** A hint begins a word, and says what leads to it. */
import { at } from '@playloft/engine/rules';
import { lettersIn } from '../../kits/words/alphabet';
import { t } from '../messages';
import { type State, wordsLeft } from '../rules';

/** A word that she has found, and that this one holds, or shares all its letters with. */
function kinOf({ found }: State, word: string): string | undefined {
  const letters = (one: string): string => lettersIn(one).toSorted().join('');
  return found.find((other) => word.includes(other) || letters(other) === letters(word));
}

export function easiestWord(state: State): string {
  const left = wordsLeft(state);
  return left.find((word) => kinOf(state, word)) ?? at(left, 0);
}

export function hintWords(state: State, word: string, letters: number): string {
  const [start, kin] = [word.slice(0, letters).toUpperCase(), kinOf(state, word)?.toUpperCase()];
  const { length } = word;
  if (kin) return t('Build on {kin}: {length} letters, from {start}', { kin, length, start });
  return t('{letter} is not sealed yet: {length} letters, from {start}', {
    letter: start.charAt(0),
    length,
    start,
  });
}
