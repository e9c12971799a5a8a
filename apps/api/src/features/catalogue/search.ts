import { distance } from 'fastest-levenshtein';
import type { Card } from './games';

export interface Finder {
  /** The games whose name holds the query, in the operator's order. */
  containing(query: string): Card[];
  /** For a query that no name holds: games with a near spelling in their name or their categories. */
  nearest(query: string): Card[];
}

/** A word of the catalogue, and the places of the games that use it. */
interface Term {
  word: string;
  letters: number;
  places: number[];
}

const MIN_WORD_LENGTH = 3;
const MAX_QUERY_WORDS = 6;
/** Two slips in five letters. */
const MOST_SLIPS_A_LETTER = 0.4;
/** Words that people add to a search and that tell no game from another. */
const FILLER_WORDS = ['game', 'games', 'free', 'online', 'play', 'the'];

function withoutCaseOrAccents(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** Spaces and hyphens are dropped too, so that "8ball" and "8-ball" both find "8 Ball". */
export function searchKeyOf(text: string): string {
  return withoutCaseOrAccents(text).replaceAll(/[\s-]/g, '');
}

/** Every character and every pair of neighbours: "ox" has "o", "x" and "ox". */
function piecesOf(key: string): string[] {
  const pieces = key.split('');
  for (let end = 2; end <= key.length; end++) pieces.push(key.slice(end - 2, end));
  return pieces;
}

/** The games whose name holds each piece, in the order given. */
function holdersOfPieces(cards: Card[]): Map<string, Card[]> {
  const holders = new Map<string, Card[]>();
  for (const card of cards) {
    for (const piece of piecesOf(card.searchKey)) {
      const holding = holders.get(piece);
      if (!holding) holders.set(piece, [card]);
      else if (holding.at(-1) !== card) holding.push(card);
    }
  }
  return holders;
}

function wordsOf(text: string): string[] {
  const words = withoutCaseOrAccents(text).split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => word.length >= MIN_WORD_LENGTH && !FILLER_WORDS.includes(word));
}

/** One bit for each letter that a word uses. Letters may share a bit. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let index = 0; index < word.length; index++) letters |= 1 << word.charCodeAt(index);
  return letters;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** 1 for the word or its beginning, less for each slip, and 0 past the most slips. */
function likeness(typed: string, word: string): number {
  const slips = Math.min(distance(typed, word), distance(typed, word.slice(0, typed.length)));
  const share = slips / typed.length;
  return share <= MOST_SLIPS_A_LETTER ? 1 - share : 0;
}

function termsOf(cards: Card[]): Term[] {
  const terms = new Map<string, Term>();
  for (const [place, { name, categories }] of cards.entries()) {
    for (const word of wordsOf([name, ...categories].join(' '))) {
      const term = terms.get(word) ?? { word, letters: lettersOf(word), places: [] };
      term.places.push(place);
      terms.set(word, term);
    }
  }
  return [...terms.values()];
}

/** Each game's best likeness to a typed word, by its place. */
function likenesses(terms: Term[], typed: string): Map<number, number> {
  const typedLetters = lettersOf(typed);
  const best = new Map<number, number>();
  for (const { word, letters, places } of terms) {
    // Each typed letter that the word lacks costs a slip, which rules out most words cheaply.
    if (countBits(typedLetters & ~letters) > MOST_SLIPS_A_LETTER * typed.length) continue;
    const score = likeness(typed, word);
    if (score === 0) continue;
    for (const place of places) best.set(place, Math.max(score, best.get(place) ?? 0));
  }
  return best;
}

export function createFinder(cards: Card[]): Finder {
  let holders: Map<string, Card[]> | undefined;
  let terms: Term[] | undefined;

  return {
    containing(query) {
      const key = searchKeyOf(query);
      if (!key) return [];
      // A name that holds the query holds each of its pieces, so the rarest leaves the fewest to read.
      holders ??= holdersOfPieces(cards);
      let candidates = cards;
      for (const piece of piecesOf(key)) {
        const holding = holders.get(piece) ?? [];
        if (holding.length < candidates.length) candidates = holding;
      }
      return candidates.filter(({ searchKey }) => searchKey.includes(key));
    },

    nearest(query) {
      const closeness = new Map<number, number>();
      for (const typed of wordsOf(query).slice(0, MAX_QUERY_WORDS)) {
        for (const [place, score] of likenesses((terms ??= termsOf(cards)), typed)) {
          closeness.set(place, score + (closeness.get(place) ?? 0));
        }
      }
      return [...closeness]
        .sort(([onePlace, one], [otherPlace, other]) => other - one || onePlace - otherPlace)
        .flatMap(([place]) => cards[place] ?? []);
    },
  };
}
