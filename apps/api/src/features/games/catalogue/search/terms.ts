/** What the index files a word under, and the words that it leaves out. */
import { stemmer } from 'stemmer';
import { knownTag, nearestTagKey } from '../tags/tags';
import { formOf, phraseKeyOf } from '../tags/words';

export interface Terms {
  /** Shared by its singular and plural. */
  form: string;
  /** Shared by "park" and "parking". */
  stem: string;
  /** Shared by "soccer" and "football". */
  tag: string | undefined;
}

const LONGEST_PHRASE = 3;

/** "Games", in the languages that are typed most. */
export const GAME_WORDS = new Set(
  'game games juego juegos jogos jeux spiele игра игры 游戏'.split(' '),
);

/** Words that people add to a search and that tell no game from another. */
export const FILLERS = new Set([
  ...GAME_WORDS,
  ...'free online unblocked browser html download play playing best good great cool fun new popular'.split(
    ' ',
  ),
  ...'a an the and or of to in on at by for with about like similar that where which'.split(' '),
  ...'easy simple hard difficult offline against vs computer'.split(' '),
  ...'i you me my we can is are it want find some any please boy boys adults gratis'.split(' '),
]);

/** The stemmer would give these the stem of an unrelated word, as "anime" has that of "animal". */
const UNSTEMMED = new Set(['anime', 'animation', 'animated', 'mining', 'train', 'ping']);

export function tagTerm(tagKey: string): string {
  return `#${tagKey}`;
}

export function termsOf(word: string): Terms {
  const form = formOf(word);
  const tag = knownTag(form);
  const isKept = UNSTEMMED.has(word) || /^[\d\p{sc=Arabic}]/u.test(form);
  return { form, stem: `~${isKept ? form : stemmer(word)}`, tag: tag && tagTerm(tag.key) };
}

/** The longest run of several words from `start` that names a tag, as "with a friend" does. */
export function phraseAt(
  words: string[],
  start: number,
): { key: string; size: number } | undefined {
  for (let size = Math.min(LONGEST_PHRASE, words.length - start); size > 1; size--) {
    const key = phraseKeyOf(words.slice(start, start + size));
    if (knownTag(key) ?? nearestTagKey(key)) return { key, size };
  }
  return undefined;
}

/** The same for a name and for a query that is that name, with or without "the" or "game". */
export function wholeKeyOf(words: string[]): string {
  return phraseKeyOf(words.filter((word) => !FILLERS.has(word)));
}
