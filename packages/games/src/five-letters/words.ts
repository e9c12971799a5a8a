/** The five-letter part of the word kit's lists, and how a guess is marked. */
import accepted from '../kits/words/lists/accepted-5.json' with { type: 'json' };
import common from '../kits/words/lists/common-5.json' with { type: 'json' };
import { unpack } from '../kits/words/packing';

export type Mark = 'right' | 'elsewhere' | 'absent';

export const WORD_LENGTH = 5;
const INFLECTED = /[^su]s$|[^e]ed$/;

export const ANSWERS = unpack(common).filter((word) => !INFLECTED.test(word));
export const GUESSES: ReadonlySet<string> = new Set([...unpack(accepted), ...ANSWERS]);

/** Letters in their place are matched first. Each letter of the answer marks one of the guess. */
export function marksOf(guess: string, answer: string): Mark[] {
  const unmatched = answer.split('').filter((letter, place) => letter !== guess[place]);
  return guess.split('').map((letter, place) => {
    if (letter === answer[place]) return 'right';
    if (!unmatched.includes(letter)) return 'absent';
    unmatched.splice(unmatched.indexOf(letter), 1);
    return 'elsewhere';
  });
}
