/** The hives of each level, and their words. `studio/build-hives.ts` writes the lists. */
import { later } from '@playloft/engine/rules';
import hives from './hives.json' with { type: 'json' };
import { canSpell } from './spelling';

export const HIVES: readonly string[][] = hives.map((level) => level.split(' '));
export const WORDS = later(() => import('./words'));

/** By a hive's middle letter and then the rest in order, so there is at most one for each of `HIVES`. */
const spelt = new Map<string, string[]>();

/** The shortest come first. There are none until the words have been fetched. */
export function commonWordsOf(hive: string): string[] {
  if (!WORDS.isHere()) return [];
  const key = hive.charAt(0) + hive.slice(1).split('').sort().join('');
  const words = spelt.get(key) ?? WORDS.get().common.filter((word) => canSpell(hive, word));
  spelt.set(key, words);
  return words;
}

export function isRare(word: string): boolean {
  return WORDS.get().rare.has(word);
}
