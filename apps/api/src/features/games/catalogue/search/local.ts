/** A search in another language reads each game's translations as well as its English. */
import { CATEGORY_LISTINGS, LISTING_TITLES } from '@playloft/contracts';
import { t } from '../../../../messages';
import { inContext, wordListIn } from '../../../../platform/words/shipped';
import type { Words } from '../../../../platform/words/words';
import { isBuiltInCategory } from '../games';
import { wordsOf } from '../tags/words';
import type { Entry } from './word-index';

/** Each language's own are dropped, as `FILLERS` are. */
const IGNORED = t('game games free online play of for the', { context: 'ignored by search' });
/** A shorter word by itself may be the beginning of a name. */
const SHORTEST_GAME_WORD = 3;

export interface LocalReading {
  entry(entry: Entry): Entry;
  query(query: string): string;
}

export function localReading(words: Words, tag: string): LocalReading {
  const ignored = new Set([IGNORED, ...wordListIn(tag, 'ignored by search')].flatMap(wordsOf));
  const telling = (text: string): string =>
    wordsOf(text)
      .filter((word) => !ignored.has(word))
      .join(' ');
  const padded = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const synonyms = [...inContext(tag, 'search synonyms')].map(([english, names]) => ({
    english: padded(english),
    names: names.split(/[,،]/),
  }));

  return {
    entry(entry) {
      const { name, otherNames, tags, categories, description } = entry;
      const labels = [...otherNames, ...categories, ...tags.map(({ title }) => title)].map(padded);
      const paddedName = padded(name);
      const listings = categories.filter(isBuiltInCategory).map((one) => CATEGORY_LISTINGS[one]);
      const localNames = [
        ...synonyms.flatMap(({ english, names }) =>
          paddedName.includes(english) || labels.includes(english) ? names : [],
        ),
        ...tags.flatMap(({ title }) => words.find(title, 'tag') ?? []),
        ...listings.flatMap((listing) => words.find(LISTING_TITLES[listing]) ?? []),
        ...otherNames.flatMap((other) => words.find(other) ?? []),
      ];
      return {
        ...entry,
        localName: telling(words.say(name, 'game')),
        otherNames: [...otherNames, ...localNames.map(telling)],
        description: [words.find(description), description].join(' '),
      };
    },
    query: (query) =>
      telling(query) ||
      (wordsOf(query).some((word) => word.length >= SHORTEST_GAME_WORD) ? 'games' : query),
  };
}
