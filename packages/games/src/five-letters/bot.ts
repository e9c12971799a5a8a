/** Guesses the possible answer that has the commonest letters. It goes by the marks alone. */
import { maxBy, sum } from '@playloft/engine/rules';
import { LETTERS, type Move, type State } from './rules';
import { ANSWERS, marksOf } from './words';

function nextGuess({ guesses, answer }: State): string {
  const possible = guesses.reduce(
    (words, guess) => {
      const shown = marksOf(guess, answer).join();
      return words.filter((word) => marksOf(guess, word).join() === shown);
    },
    ANSWERS.everyday.includes(answer) ? ANSWERS.everyday : ANSWERS.first,
  );
  const counts = new Map(
    LETTERS.map((letter) => [letter, possible.filter((word) => word.includes(letter)).length]),
  );
  return (
    maxBy(possible, (word) => sum([...new Set(word)].map((letter) => counts.get(letter) ?? 0))) ??
    ''
  );
}

export function bot(state: State): Move {
  return { key: nextGuess(state)[state.typed.length] ?? 'enter' };
}
