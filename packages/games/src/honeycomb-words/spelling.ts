import { lettersIn } from '../kits/words/alphabet';

export const HIVE_LETTERS = 7;
export const SHORTEST_WORD = 4;
export const LONGEST_WORD = 10;
const FULL_COMB_BONUS = 7;

/** A hive is seven letters, of which the first is the middle one. */
export function canSpell(hive: string, word: string): boolean {
  return (
    word.length >= SHORTEST_WORD &&
    word.includes(hive.charAt(0)) &&
    word.split('').every((letter) => hive.includes(letter))
  );
}

export function usesAll(word: string): boolean {
  return lettersIn(word).length === HIVE_LETTERS;
}

/** The drops of honey that a common word gives. */
export function honeyFor(word: string): number {
  return word.length - 2 + (usesAll(word) ? FULL_COMB_BONUS : 0);
}
