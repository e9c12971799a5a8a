/**
 * The mended lists: words of three to ten letters. They mend those of `word-lists.ts`, which
 * stay as they are because stored runs depend on them, and have the same sources and licences.
 */
import { once } from '@playloft/engine/rules';
import alsoAccepted from './lists/also-accepted.json' with { type: 'json' };
import answers from './lists/answers.json' with { type: 'json' };
import refused from './lists/refused.json' with { type: 'json' };
import { unpack } from './packing';
import { isAccepted } from './word-lists';

const added = once(() => new Set(alsoAccepted.flatMap(unpack)));
const removed = once(() => new Set(refused.flatMap(unpack)));

/** What a game may ask for: everyday words, fit for children, spelt alike in Britain and America. */
export const ANSWERS: ReadonlySet<string> = new Set(answers.flatMap(unpack));

/** Whether a player may offer it, in British or American spelling. */
export function isWord(word: string): boolean {
  return isAccepted(word) ? !removed().has(word) : added().has(word);
}
