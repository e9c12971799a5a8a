/** Which games use each word, and how much it says about each. */
import type { ShelvedCard } from '../games';
import { post, type Postings } from '../scores';
import { KNOWN_WORDS, knownTag } from '../tags/tags';
import { phraseKeyOf, wordsOf } from '../tags/words';
import { createSpellings, type Spellings } from './spellings';
import { FILLERS, GAME_WORDS, phraseAt, tagTerm, type Terms, termsOf, wholeKeyOf } from './terms';

export const WEIGHTS = {
  name: 110,
  /** Shared among a name's words, so that "Chess" comes before "Chess Puzzle Pack". */
  wholeName: 20,
  firstWord: 8,
  /** The first tag. Each later one has 1 less, down to an other name's weight. */
  tag: 80,
  category: 78,
  otherName: 60,
  description: 20,
  /** For a query that is the whole of a name, or of an other name. */
  isName: 255,
  isOtherName: 120,
};

/** A word counts this much again for each further field that has it. */
const AGREEMENT = 0.1;
/** Past its opening, a feed's description is mostly a list of keywords. */
export const DESCRIPTION_READ = 500;

export interface Entry extends ShelvedCard {
  /** In the searcher's language, where that is another. */
  localName?: string;
  otherNames: string[];
  description: string;
}

export interface WordIndex {
  /** In the order of their places. */
  add(entry: Entry): void;
  /** The terms of names, other names, tags and categories. */
  labelled: Map<string, Postings>;
  described: Map<string, Postings>;
  wholeNames: Map<string, Postings>;
  spellings: Spellings;
  /** Whether some game has this very word, in any field. */
  has(word: string): boolean;
  /** Quicker than `termsOf` for a word of the catalogue. */
  termsOf(word: string): Terms;
}

export function createWordIndex(): WordIndex {
  const labelled = new Map<string, Postings>();
  const described = new Map<string, Postings>();
  const wholeNames = new Map<string, Postings>();
  const spellings = createSpellings();
  const known = new Map<string, Terms>();
  const labels = new Map<string, string[]>();
  for (const word of KNOWN_WORDS) spellings.add(word);

  function learn(word: string): Terms {
    const terms = known.get(word) ?? termsOf(word);
    known.set(word, terms);
    return terms;
  }

  function termsIn(words: string[]): string[] {
    return words.flatMap((word, start) => {
      spellings.add(word);
      const { form, stem, tag } = learn(word);
      const phrase = phraseAt(words, start)?.key;
      const phraseTerm = phrase && tagTerm(knownTag(phrase)?.key ?? phrase);
      return [form, stem, tag, phraseTerm].filter((term) => term !== undefined);
    });
  }

  /** A known tag is not also its parts' tags: "American Football" is not soccer. */
  function termsOfLabel(title: string): string[] {
    let terms = labels.get(title);
    if (!terms) {
      const words = wordsOf(title).filter((word) => !GAME_WORDS.has(word));
      const whole = knownTag(phraseKeyOf(words));
      terms = termsIn(words);
      if (whole) terms = [...terms.filter((term) => !term.startsWith('#')), tagTerm(whole.key)];
      labels.set(title, terms);
    }
    return terms;
  }

  function add(entry: Entry): void {
    const { place, name, localName = '', otherNames, tags, categories, description } = entry;
    const weights = new Map<string, number>();
    // From the weightiest field to the lightest.
    function weigh(terms: string[], weight: number): void {
      for (const term of new Set(terms)) {
        const earlier = weights.get(term);
        weights.set(term, earlier ? earlier + weight * AGREEMENT : weight);
      }
    }

    const nameWords = wordsOf(name);
    const nameTerms = termsIn(nameWords);
    weigh(nameTerms, WEIGHTS.name + WEIGHTS.wholeName / nameWords.length);
    weigh(termsIn(nameWords.slice(0, 1)), WEIGHTS.firstWord / AGREEMENT);
    const localWords = wordsOf(localName);
    weigh(termsIn(localWords), WEIGHTS.name + WEIGHTS.wholeName / localWords.length);
    for (const [order, { title }] of tags.entries()) {
      weigh(termsOfLabel(title), Math.max(WEIGHTS.tag - order, WEIGHTS.otherName));
    }
    weigh(categories.flatMap(termsOfLabel), WEIGHTS.category);
    const others = otherNames.map(wordsOf);
    weigh(others.flatMap(termsIn), WEIGHTS.otherName);
    for (const [term, weight] of weights) post(labelled, term, place, Math.round(weight));

    post(wholeNames, wholeKeyOf(nameWords), place, WEIGHTS.isName);
    if (localName) post(wholeNames, wholeKeyOf(localWords), place, WEIGHTS.isName);
    for (const words of others) post(wholeNames, wholeKeyOf(words), place, WEIGHTS.isOtherName);

    for (const word of wordsOf(description.slice(0, DESCRIPTION_READ * (localName ? 2 : 1)))) {
      if (FILLERS.has(word)) continue;
      const { stem, tag } = learn(word);
      post(described, stem, place, WEIGHTS.description);
      if (tag) post(described, tag, place, WEIGHTS.description);
    }
  }

  return {
    add,
    labelled,
    described,
    wholeNames,
    spellings,
    has: (word) => known.has(word),
    termsOf: (word) => known.get(word) ?? termsOf(word),
  };
}
