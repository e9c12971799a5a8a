/**
 * Features write and store English, or the operator's own text. It is put into a reader's language
 * as it leaves: in an answer, a page, a mail or a push.
 */
import type { Sense, Translation } from '@playloft/contracts';
import { keyOf, type Reading } from '@playloft/engine/translation';
import type { GameWords } from './games';
import { shippedIn } from './shipped';

export interface Words {
  /** Undefined where no language was asked for. */
  tag: string | undefined;
  /** Before the paths of this language's pages. */
  prefix: string;
  direction: 'ltr' | 'rtl';
  /** A line at a time. One that has no translation stays as it is. */
  say(text: string, sense?: Sense): string;
  /** The translation of exactly this text. */
  find(text: string, sense?: Sense): string | undefined;
}

export const AS_WRITTEN: Words = {
  tag: undefined,
  prefix: '',
  direction: 'ltr',
  say: (text) => text,
  find: () => undefined,
};

/** The placeholders whose values are translated too. Any other, such as a player's name, never is. */
const PHRASES = new Map<string, Sense | 'kind of game'>([
  ['game', 'game'],
  ['tag', 'tag'],
  ['kind', 'kind of game'],
  ['title', 'text'],
  ['label', 'text'],
  ['phrase', 'text'],
  ['company', 'text'],
]);

/** A message with fewer characters of its own, such as "Play {game}", would fit too many sentences. */
const TELLING_LENGTH = 14;
const FIGURE = /^\S*\d\S*$/;
/** No message is longer, and the search for one takes longer with every character. */
const LONGEST_SENTENCE = 1200;
const MOST_NESTED = 4;

interface Sources {
  tag: string;
  prefix: string;
  siteName: string;
  games: GameWords;
  own: Translation[];
}

export function createWords({ tag, prefix, siteName, games, own }: Sources): Words {
  const { catalogue, language, recognise } = shippedIn(tag);
  const ownTexts = new Map(
    own.flatMap((line) => (line.language === tag ? [[line.source, line.text] as const] : [])),
  );

  function find(text: string, sense: string = 'text'): string | undefined {
    const hers = ownTexts.get(text.trim());
    if (hers || sense === 'game') return hers ?? games.names.get(text);
    if (sense !== 'text') return catalogue.get(keyOf(text, sense));
    return catalogue.get(text) ?? games.names.get(text) ?? games.others.get(text);
  }

  function wordsFor({ message, values, ownLength }: Reading, depth: number): string | undefined {
    const said = { ...values };
    let isSure = ownLength >= TELLING_LENGTH;
    for (const [name, value] of Object.entries(values)) {
      const [text, sense] = [String(value), PHRASES.get(name)];
      const phrase = sense === 'text' ? sentence(text, depth + 1) : sense && find(text, sense);
      if (phrase) said[name] = phrase;
      isSure ||= Boolean(phrase) || FIGURE.test(text) || text === siteName;
    }
    return isSure ? language.format('', message, said) : undefined;
  }

  /** A run's notes are stored as one text, with full stops between them. */
  function inTwo(text: string, depth: number): string | undefined {
    for (const { index } of [...text.matchAll(/\. /g)].slice(0, MOST_NESTED)) {
      const first = sentence(text.slice(0, index), MOST_NESTED - 1);
      const rest = first && sentence(text.slice(index + 2), depth + 1);
      if (rest) return `${first}. ${rest}`;
    }
    return undefined;
  }

  function sentence(text: string, depth = 0): string | undefined {
    const found = find(text);
    if (found || depth >= MOST_NESTED || text.length > LONGEST_SENTENCE) return found;
    for (const reading of recognise(text)) {
      const words = wordsFor(reading, depth);
      if (words) return words;
    }
    return depth < MOST_NESTED - 1 ? inTwo(text, depth) : undefined;
  }

  return {
    tag,
    prefix,
    direction: language.direction,
    find,
    say: (text, sense = 'text') =>
      sense === 'text'
        ? text.replaceAll(/.+/g, (line) => sentence(line) ?? line)
        : (find(text, sense) ?? text),
  };
}
