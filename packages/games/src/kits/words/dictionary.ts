/**
 * The words of three to ten letters that a player may offer, without obscenities. They come from
 * `word-list`, by Sindre Sorhus, whose licence is in `lists/`.
 */
import { later } from '@playloft/engine/rules';

const SHORTEST = 3;
const lists = later(() => import('./long-lists'));

/** The `prepare` of any rules that judge words. */
export const openDictionary = lists.fetch;

/** By the first list, which stays as it is because stored runs depend on it. */
export function isAccepted(word: string): boolean {
  return lists.get().accepted[word.length - SHORTEST]?.().has(word) ?? false;
}

/** By the mended list, in British or American spelling. */
export function isWord(word: string): boolean {
  const { added, removed } = lists.get();
  return isAccepted(word) ? !removed().has(word) : added().has(word);
}
