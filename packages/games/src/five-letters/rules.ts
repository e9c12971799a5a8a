/** Each key is a move, so that a half-typed word survives a reload and shows in a replay. */
import { at, type MoveOf, moves, type Rules, sum } from '@playloft/engine/rules';
import { t } from './messages';
import type { Options } from './meta';
import { ANSWERS, GUESSES, type Mark, marksOf, WORD_LENGTH } from './words';

export interface State {
  answer: string;
  guesses: string[];
  typed: string;
  hard: boolean;
}

export const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');
export const MOST_GUESSES = 6;

export const move = moves.fields({ key: moves.oneOf([...LETTERS, 'enter', 'backspace']) });
export type Move = MoveOf<typeof move>;
export type Cue =
  | { kind: 'typed' }
  | { kind: 'guessed'; number: number; right: number; absent: number };

const POINTS = { right: 10, elsewhere: 5, absent: 0, win: 200, guessLeft: 100 };

export const isSolved = ({ guesses, answer }: State): boolean => guesses.includes(answer);

/** Why the typed word cannot be a guess. */
export function objectionTo({ typed, guesses, answer, hard }: State): string | undefined {
  if (typed.length < WORD_LENGTH) return t('Too short');
  if (!GUESSES.has(typed)) return t('Not in the word list');
  if (guesses.includes(typed)) return t('Already tried');
  const last = guesses.at(-1);
  if (!hard || last === undefined) return undefined;
  const marks = marksOf(last, answer);
  const moved = marks.findIndex((mark, place) => mark === 'right' && typed[place] !== last[place]);
  if (moved >= 0)
    return t('Letter {place} must be {letter}', {
      place: moved + 1,
      letter: at(last, moved).toUpperCase(),
    });
  const found = last.split('').filter((_, place) => marks[place] !== 'absent');
  const dropped = found.find(
    (letter) => typed.split(letter).length - 1 < found.filter((one) => one === letter).length,
  );
  return dropped && t('It must hold {letter}', { letter: dropped.toUpperCase() });
}

function guessedCue({ guesses, answer }: State): Cue {
  const marks = marksOf(at(guesses, guesses.length - 1), answer);
  const countOf = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length;
  return {
    kind: 'guessed',
    number: guesses.length,
    right: countOf('right'),
    absent: countOf('absent'),
  };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (rng, { options: { mode } }) => ({
    answer: rng.pick(mode === 'everyday' || mode === 'strict' ? ANSWERS.everyday : ANSWERS.first),
    guesses: [],
    typed: '',
    hard: mode === 'strict' || mode === 'hard',
  }),

  play(state, { key }, { cue }) {
    if (key === 'enter') {
      if (objectionTo(state)) return false;
      state.guesses.push(state.typed);
      state.typed = '';
    } else {
      if (state.typed.length === (key === 'backspace' ? 0 : WORD_LENGTH)) return false;
      state.typed = key === 'backspace' ? state.typed.slice(0, -1) : state.typed + key;
    }
    cue(key === 'enter' ? guessedCue(state) : { kind: 'typed' });
    return true;
  },

  status(state) {
    const { guesses, answer, hard } = state;
    const closest = Math.max(
      0,
      ...guesses.map((guess) => sum(marksOf(guess, answer).map((mark) => POINTS[mark]))),
    );
    const bonus = isSolved(state)
      ? POINTS.win + POINTS.guessLeft * (MOST_GUESSES - guesses.length)
      : 0;
    const phase = isSolved(state) ? 'won' : guesses.length === MOST_GUESSES ? 'lost' : 'waiting';
    return { phase, score: (closest + bonus) * (hard ? 1.5 : 1) };
  },
};
