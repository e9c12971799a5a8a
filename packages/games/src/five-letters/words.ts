/** The five-letter part of the word kit's lists, and how a guess is marked. */
import { ANSWERS as EVERYDAY } from '../kits/words/answers';
import accepted from '../kits/words/lists/accepted-5.json' with { type: 'json' };
import common from '../kits/words/lists/common-5.json' with { type: 'json' };
import { unpack } from '../kits/words/packing';

export type Mark = 'right' | 'elsewhere' | 'absent';

export const WORD_LENGTH = 5;
const INFLECTED = /[^su]s$|[^e]ed$/;

const answersIn = (words: string[]): string[] =>
  words.filter((word) => word.length === WORD_LENGTH && !INFLECTED.test(word));

export const ANSWERS = {
  everyday: answersIn([...EVERYDAY]),
  /** Those of the retired modes, which stored runs have. */
  first: answersIn(unpack(common)),
};

export const GUESSES: ReadonlySet<string> = new Set([
  ...unpack(accepted),
  ...Object.values(ANSWERS).flat(),
]);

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
