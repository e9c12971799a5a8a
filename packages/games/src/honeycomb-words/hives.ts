/** The hives of each level, and their words. `studio/build-hives.ts` writes the lists. */
import { once } from '@playloft/engine/rules';
import { unpack } from '../kits/words/packing';
import lists from './hives.json' with { type: 'json' };
import { canSpell } from './spelling';

export const HIVES: readonly string[][] = lists.hives.map((level) => level.split(' '));

const common = once(() => lists.common.flatMap(unpack));
const rare = once(() => new Set(lists.rare.flatMap(unpack)));

/** The shortest come first. */
export function commonWordsOf(hive: string): string[] {
  return common().filter((word) => canSpell(hive, word));
}

export function isRare(word: string): boolean {
  return rare().has(word);
}
