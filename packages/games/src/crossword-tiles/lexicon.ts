import { isWord } from '../kits/words/dictionary';
import pairs from './pairs.json' with { type: 'json' };

/** The shared lists begin at three letters. */
export const EVERYDAY_PAIRS = pairs.everyday.split(' ');
const OTHER_PAIRS = pairs.other.split(' ');

export function isPlayable(word: string): boolean {
  return word.length === 2
    ? EVERYDAY_PAIRS.includes(word) || OTHER_PAIRS.includes(word)
    : isWord(word);
}
