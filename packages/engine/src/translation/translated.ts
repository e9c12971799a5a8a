/** A language whose messages come from catalogues, and are formatted by FormatJS. */
import { IntlMessageFormat } from 'intl-messageformat';
import { formatEnglish, isolated, setFromLeft, type Values } from '../words/english';
import type { Language } from '../words/language';
import { keyOf } from './keys';
import { isChosenBy, isPlain, type Wording } from './wording';

export type { Wording };

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(-|$)/;
/** How many texts with values keep their English. A running clock makes new ones without end. */
const MOST_REMEMBERED = 4000;

/** The translation of a key in its owner's catalogue. */
export type Lookup = (owner: string, key: string, message: string) => Wording | undefined;

function memoized<Key, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new Map<Key, Made>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

function mapValues(
  values: Values,
  change: (value: string | number, name: string) => string | number,
): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, change(value, name)]),
  );
}

const OTHER_SCRIPTS_LETTER = /[^\P{L}\u0590-\u08ff]/u;

function setFromRight(words: string): string {
  return OTHER_SCRIPTS_LETTER.test(words) ? isolated(words) : words;
}

/** Undefined if it has a placeholder that is not among the values. */
function filledIn(text: string, values: Values): string | undefined {
  const pieces = text
    .split(/[{}]/)
    .map((piece, index) => (index % 2 === 0 ? piece : values[piece]));
  return pieces.includes(undefined) ? undefined : pieces.join('');
}

/** The first use of `Intl` holds a slow phone up for 0.15 s, so a game's first frame does without it if it can. */
export function translatedLanguage(tag: string, lookup: Lookup): Language {
  // Cards, dice and boards are painted with the digits 0 to 9, so the words use them too.
  const locale = `${tag}-u-nu-latn`;
  const direction = RIGHT_TO_LEFT.test(tag) ? 'rtl' : 'ltr';
  const set = direction === 'rtl' ? setFromRight : setFromLeft;
  const formatterOf = memoized(
    (text: Wording) => new IntlMessageFormat(text, locale, undefined, { ignoreTag: true }),
  );
  const numbersWith = memoized(
    (decimals: number | undefined) =>
      new Intl.NumberFormat(locale, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      }),
  );
  const number: Language['number'] = (value, decimals) =>
    !decimals && /^\d{1,3}$/.test(String(value))
      ? String(value)
      : numbersWith(decimals).format(value);
  const [fixed, passing] = [new Map<string, string>(), new Map<string, string>()];
  const englishOf: Language['englishOf'] = (words) => fixed.get(words) ?? passing.get(words);

  function formatText(text: Wording, values: Values): string | undefined {
    const shown = mapValues(values, (value, name) => {
      if (isChosenBy(text, name)) return value;
      // ICU leaves a plain `{count}` without separators.
      return typeof value === 'number' ? number(value) : set(value);
    });
    if (isPlain(text)) return filledIn(text, shown);
    try {
      return String(formatterOf(text).format(shown));
    } catch {
      // A translator's slip must not stop the game. The catalogues' check reports it.
      return undefined;
    }
  }

  function remember(words: string, message: string, values: Values): void {
    const english = mapValues(values, (value) => englishOf(String(value)) ?? value);
    if (passing.size >= MOST_REMEMBERED) passing.clear();
    (message.includes('{') ? passing : fixed).set(words, formatEnglish(message, english));
  }

  return {
    tag,
    direction,
    number,
    englishOf,
    format(owner, message, values) {
      const text = lookup(owner, keyOf(message, values['context']), message);
      const words = text && formatText(text, values);
      if (!words) return formatEnglish(message, values);
      if (englishOf(words) === undefined) remember(words, message, values);
      return words;
    },
  };
}
