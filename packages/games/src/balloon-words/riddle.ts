/** One hidden word, and what can be reasoned about it from what shows. */
import { at, maxBy } from '@playloft/engine/rules';
import { ALPHABET } from '../kits/words/alphabet';
import type { Flight } from './levels';
import { THEMES } from './words';

export interface Riddle {
  theme: number;
  word: string;
  given: string[];
  guessed: string[];
}

export const VOWELS = ['a', 'e', 'i', 'o', 'u'];
export const CLOUDY_GUESSES = 3;
const COMMONEST_FIRST = 'eartoinslcupdhmgbkywfvzxjq'.split('');

export function riddleOf(theme: number, word: string, { given }: Flight): Riddle {
  const letters = { vowels: [...VOWELS], first: [word.charAt(0)], none: [] };
  return { theme, word, given: letters[given], guessed: [] };
}

export function isTried({ given, guessed }: Riddle, letter: string): boolean {
  return given.includes(letter) || guessed.includes(letter);
}

/** What would show of a word, with an underscore for each letter that has not been tried. */
export function patternOf(riddle: Riddle, word = riddle.word): string {
  return word.replace(/./g, (letter) => (isTried(riddle, letter) ? letter : '_'));
}

export function isSpelt(riddle: Riddle): boolean {
  return patternOf(riddle) === riddle.word;
}

export function isClouded(riddle: Riddle, { isCloudy }: Flight): boolean {
  return isCloudy && riddle.guessed.length < CLOUDY_GUESSES && !isSpelt(riddle);
}

export function costOf(wrongLetter: string, { isGusty }: Flight): number {
  return isGusty && VOWELS.includes(wrongLetter) ? 2 : 1;
}

export function wordsThatFit(riddle: Riddle, flight: Flight): string[] {
  const themes = isClouded(riddle, flight) ? THEMES : [at(THEMES, riddle.theme)];
  const pattern = patternOf(riddle);
  return themes
    .flatMap(({ words }) => words)
    .filter((word) => word.length === pattern.length && patternOf(riddle, word) === pattern);
}

/** The untried letter, of those offered, that is in most of the words that fit. */
export function likeliestLetter(riddle: Riddle, flight: Flight, offered = ALPHABET): string {
  const fitting = wordsThatFit(riddle, flight);
  const untried = offered.filter((letter) => !isTried(riddle, letter));
  return maxBy(untried, (letter) => fitting.filter((word) => word.includes(letter)).length) ?? '';
}

/** The balloons that are lost by always guessing the likeliest letter. */
export function reasonedCost(riddle: Riddle, flight: Flight): number {
  if (isSpelt(riddle)) return 0;
  const letter = likeliestLetter(riddle, flight);
  const rest = reasonedCost({ ...riddle, guessed: [...riddle.guessed, letter] }, flight);
  return rest + (riddle.word.includes(letter) ? 0 : costOf(letter, flight));
}

/** The balloons that are lost by guessing letters from the commonest down, with no thought for the word. */
export function thoughtlessCost(riddle: Riddle): number {
  const untried = COMMONEST_FIRST.filter((letter) => !isTried(riddle, letter));
  const last = untried.findLastIndex((letter) => riddle.word.includes(letter));
  return untried.slice(0, last).filter((letter) => !riddle.word.includes(letter)).length;
}
