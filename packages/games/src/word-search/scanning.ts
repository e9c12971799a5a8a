/** How a person searches a bed: for a word's rarest letter, or for its first two. */
import { at, minBy } from '@playloft/engine/rules';
import { placesOf } from './lines';

/** The places that begin as a word of the list does, and then lead nowhere. */
export function falseStartsIn({ letters, words }: { letters: string[]; words: string[] }): number {
  const starts = words.map((word) => word.slice(0, 2));
  return placesOf(letters, starts).length - words.length;
}

/** Of all the letters of these words, the one that the bed has fewest of. */
export function rarestLead(
  letters: readonly string[],
  words: readonly string[],
): { word: string; letter: string; count: number } {
  const leads = words.flatMap((word) =>
    word
      .split('')
      .map((letter) => ({ word, letter, count: letters.filter((one) => one === letter).length })),
  );
  return minBy(leads, ({ count }) => count) ?? at(leads, 0);
}
