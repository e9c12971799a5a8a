import { later } from '@playloft/engine/rules';
import { isWord, openDictionary } from '../kits/words/dictionary';
import pairs from './pairs.json' with { type: 'json' };

/** The shared lists begin at three letters. */
const EVERYDAY_PAIRS = pairs.everyday.split(' ');
const OTHER_PAIRS = pairs.other.split(' ');

const everyday = later(() => import('../kits/words/answers'));

export async function openLexicon(): Promise<void> {
  await Promise.all([openDictionary(), everyday.fetch()]);
}

export function isPlayable(word: string): boolean {
  return word.length === 2
    ? EVERYDAY_PAIRS.includes(word) || OTHER_PAIRS.includes(word)
    : isWord(word);
}

export function everydayWords(): string[] {
  return [...EVERYDAY_PAIRS, ...everyday.get().ANSWERS].filter(isPlayable);
}
