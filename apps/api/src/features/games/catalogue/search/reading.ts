/** Works out what a query's words may stand for: for each, the lists of games that would answer it. */
import { placeIn, type Postings } from '../scores';
import { KNOWN_WORDS, knownTag, nearestTagKey } from '../tags/tags';
import { formOf } from '../tags/words';
import { FILLERS, phraseAt, tagTerm } from './terms';
import { WEIGHTS, type WordIndex } from './word-index';

interface Answer {
  games: Postings;
  /** The share of their weights that it earns. */
  trust: number;
  /** Only the games where it weighs this much. */
  least: number;
}

/** A word or a phrase of the query. Any one of its answers satisfies it. */
export type Part = Answer[];

export interface Reading {
  parts: Part[];
  /** With each slip put right. */
  words: string[];
  /** The same, choosing among the guesses those that this game answers. */
  wordsFor(place: number): string[];
}

/** As typed; with one slip in a word; or with two, and with what is only near in meaning. */
export type Latitude = 'typed' | 'slip' | 'near';

const TRUST = { form: 1, tag: 0.9, stem: 0.8, slip: 0.7, near: 0.6, beginning: 0.45 };
/** A shorter beginning is looked for in names alone, since it begins too many tags. */
const MIN_BEGINNING = 3;
const MOST_GUESSES = 8;
const MIN_HALF = 3;

function answer(games: Postings | undefined, trust: number, least = 0): Answer[] {
  return games ? [{ games, trust, least }] : [];
}

function asTag({ labelled, described }: WordIndex, key: string | undefined, trust: number): Part {
  if (!key) return [];
  return [labelled, described].flatMap((lists) => answer(lists.get(tagTerm(key)), trust));
}

function asWord(index: WordIndex, word: string, trust = 1): Part {
  const { form, stem } = index.termsOf(word);
  return [
    ...answer(index.labelled.get(form), trust * TRUST.form),
    ...answer(index.labelled.get(stem), trust * TRUST.stem),
    ...answer(index.described.get(stem), trust),
    ...asTag(index, knownTag(form)?.key, trust * TRUST.tag),
  ];
}

/** "Car" is a word already, so it goes on to the name Carrom but not to every card game. */
function asBeginning(index: WordIndex, typed: string): Part {
  const inNamesOnly = typed.length < MIN_BEGINNING || index.spellings.has(typed);
  const part: Part = [];
  for (const word of index.spellings.beginningWith(typed)) {
    const { form, tag } = index.termsOf(word);
    const games = index.labelled.get(form);
    if (games) part.push({ games, trust: TRUST.beginning, least: inNamesOnly ? WEIGHTS.name : 0 });
    if (tag && !inNamesOnly) part.push(...answer(index.labelled.get(tag), TRUST.beginning));
  }
  return part;
}

function usesOf(index: WordIndex, word: string): number {
  const { form, tag } = index.termsOf(word);
  return (index.labelled.get(form) ?? index.labelled.get(tag ?? ''))?.length ?? 0;
}

/** By typed word. A query's readings share it, since the search for slips is most of their cost. */
export type Slips = Map<string, ReturnType<WordIndex['spellings']['oneSlipFrom']>>;

/** The words that she may have meant, the likeliest first. */
function guessesFor(index: WordIndex, typed: string, latitude: Latitude, slips: Slips): string[] {
  if (latitude === 'typed' || KNOWN_WORDS.has(typed) || FILLERS.has(typed)) return [];
  const { whole, starts } = slips.get(typed) ?? index.spellings.oneSlipFrom(typed);
  slips.set(typed, { whole, starts });
  let guesses = whole.filter((word) => word !== typed);
  if (guesses.length === 0 && latitude === 'near') guesses = index.spellings.twoSlipsFrom(typed);
  if (guesses.length === 0)
    guesses = starts.flatMap((start) => index.spellings.beginningWith(start));
  const likelihood = (word: string): number =>
    (word[0] === typed[0] ? 1 : 0) + 1 - 1 / (1 + usesOf(index, word));
  return [...new Set(guesses)]
    .map((word) => ({ word, odds: likelihood(word) }))
    .sort((one, other) => other.odds - one.odds)
    .slice(0, MOST_GUESSES)
    .map(({ word }) => word);
}

/** "cargames" as "car" and "games". */
function halvesOf({ spellings }: WordIndex, typed: string): string[] {
  const isWord = (word: string): boolean => spellings.has(word) || FILLERS.has(word);
  if (spellings.has(typed) || FILLERS.has(typed)) return [typed];
  for (let cut = MIN_HALF; cut <= typed.length - MIN_HALF; cut++) {
    const halves = [typed.slice(0, cut), typed.slice(cut)];
    if (halves.every(isWord)) return halves;
  }
  return [typed];
}

export function read(
  index: WordIndex,
  query: string[],
  latitude: Latitude,
  slips: Slips = new Map(),
): Reading {
  const typed = latitude === 'typed' ? query : query.flatMap((word) => halvesOf(index, word));
  const guesses = typed.map((word) => guessesFor(index, word, latitude, slips));
  const words = typed.map((word, at) =>
    asWord(index, word).length > 0 ? word : (guesses[at]?.[0] ?? word),
  );
  const isAllFiller = words.every((word) => FILLERS.has(word));
  const nearTo = (key: string): Part =>
    latitude === 'near' ? asTag(index, nearestTagKey(key), TRUST.near) : [];

  function partAt(at: number, word: string): Part {
    const exact = asWord(index, word);
    const [before, after] = [typed[at - 1], typed[at + 1]];
    const joins = [before && before + word, after && word + after];
    return [
      ...exact,
      ...joins.flatMap((joined) => (joined ? asWord(index, joined) : [])),
      ...(after === undefined || exact.length === 0 ? asBeginning(index, word) : []),
      ...(guesses[at] ?? []).flatMap((guess, order) =>
        asWord(index, guess, order === 0 ? TRUST.slip : TRUST.beginning),
      ),
      ...nearTo(formOf(words[at] ?? word)),
    ];
  }

  const parts: Part[] = [];
  let phraseEnd = 0;
  for (const [at, word] of typed.entries()) {
    if (at < phraseEnd) continue;
    const phrase = phraseAt(words, at);
    if (phrase) {
      const key = knownTag(phrase.key)?.key ?? phrase.key;
      parts.push([...asTag(index, key, 1), ...nearTo(key)]);
      phraseEnd = at + phrase.size;
    } else if (isAllFiller || !FILLERS.has(word)) {
      parts.push(partAt(at, word));
    }
  }

  function wordsFor(place: number): string[] {
    const isAnswered = (word: string): boolean =>
      asWord(index, word).some(({ games }) => games.some((entry) => placeIn(entry) === place));
    return typed.map(
      (word, at) => [word, ...(guesses[at] ?? [])].find(isAnswered) ?? words[at] ?? word,
    );
  }
  return { parts, words, wordsFor };
}
