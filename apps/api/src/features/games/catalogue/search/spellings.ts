/** The catalogue's words, found by their beginnings and in spite of slips. MiniSearch's tree does both. */
import SearchableMap from 'minisearch/SearchableMap';

/** Shorter words are too near each other for a slip to be told from another word. */
const MIN_FOR_ONE_SLIP = 4;
const MIN_FOR_TWO_SLIPS = 6;
/** No word of any language that matters is longer, and the tree's work grows with the length. */
const MAX_WORD = 24;

export interface Spellings {
  add(word: string): void;
  has(word: string): boolean;
  beginningWith(typed: string): string[];
  /** The words that are one slip away, and the beginnings of words that are. */
  oneSlipFrom(typed: string): { whole: string[]; starts: string[] };
  /** People seldom miss a first letter, and keeping it spares most of the tree. */
  twoSlipsFrom(typed: string): string[];
}

/** Each swap of two neighbours, which is one slip to a person and two to an edit distance. */
function swapsOf(typed: string): string[] {
  return Array.from(
    { length: typed.length - 1 },
    (_, at) => typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2),
  );
}

export function createSpellings(): Spellings {
  const words = new Set<string>();
  /** Every beginning of every word, so that half a word may have a slip in it too. */
  const beginnings = new SearchableMap<string[]>();
  const beginningWith = (typed: string): string[] => beginnings.get(typed) ?? [];
  const fits = (typed: string, least: number): boolean =>
    typed.length >= least && typed.length <= MAX_WORD;

  return {
    add(word) {
      if (words.has(word) || word.length > MAX_WORD) return;
      words.add(word);
      for (let end = 1; end <= word.length; end++) {
        beginnings.fetch(word.slice(0, end), () => []).push(word);
      }
    },
    has: (word) => words.has(word),
    beginningWith,

    oneSlipFrom(typed) {
      if (!fits(typed, MIN_FOR_ONE_SLIP)) return { whole: [], starts: [] };
      const near = [...swapsOf(typed), ...beginnings.fuzzyGet(typed, 1).keys()];
      const starts = near.filter((start) => start.length >= MIN_FOR_ONE_SLIP);
      return {
        whole: near.filter((word) => words.has(word)),
        starts,
      };
    },

    twoSlipsFrom(typed) {
      if (!fits(typed, MIN_FOR_TWO_SLIPS)) return [];
      const first = typed.charAt(0);
      const rests = beginnings.atPrefix(first).fuzzyGet(typed.slice(1), 2).keys();
      return Array.from(rests, (rest) => first + rest).filter((word) => words.has(word));
    },
  };
}
