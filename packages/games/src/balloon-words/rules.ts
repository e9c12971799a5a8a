/** One bunch of balloons must last a flight of several words. */
import { at, type MoveOf, moves, range, type Rng, type Rules } from '@playloft/engine/rules';
import type { Confirming } from '../kits/puzzles/confirming';
import { graded } from '../kits/puzzles/grading';
import { ALPHABET } from '../kits/words/alphabet';
import { type Flight, FLIGHTS } from './levels';
import {
  costOf,
  isSpelt,
  isTried,
  patternOf,
  reasonedCost,
  type Riddle,
  riddleOf,
  thoughtlessCost,
} from './riddle';
import { THEMES } from './words';

const move = moves.union([
  moves.fields({ letter: moves.oneOf(ALPHABET) }),
  moves.fields({ onward: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;
export type Options = { confirming: Confirming; look: string };

export interface State extends Options {
  level: number;
  riddles: Riddle[];
  /** Which riddle is up. */
  stop: number;
  balloons: number;
  /** Right guesses in a row. */
  streak: number;
  misses: number;
  score: number;
}

export type Cue =
  | { kind: 'right'; letter: string; streak: number; points: number; isPumped: boolean }
  | { kind: 'wrong'; letter: string; popped: number }
  | { kind: 'spelt'; isClean: boolean }
  | { kind: 'onward' }
  | { kind: 'landed'; stars: number; balloons: number };

export const STREAK_TO_PUMP = 3;
const BALLOONS_A_WORD = 2;
const LONGEST_PAID_STREAK = 5;
const LEAST_HIDDEN = 3;
const WORDS_WEIGHED = 4;
const POINTS = { letter: 10, word: 100, balloon: 50, level: 25 };

export const flightOf = ({ level }: State): Flight => at(FLIGHTS, level - 1);
export const riddleUp = ({ riddles, stop }: State): Riddle => at(riddles, stop);

export function hasLanded(state: State): boolean {
  return state.riddles.every(isSpelt);
}

export function starsOf({ misses, riddles }: State): number {
  if (misses <= riddles.length) return 3;
  return misses <= 2.5 * riddles.length ? 2 : 1;
}

/** A fair word is one that reasoning spells for no more balloons than it gives back. */
export function firstFairRiddle(theme: number, flight: Flight, words: readonly string[]): Riddle {
  const fair = words
    .map((word) => riddleOf(theme, word, flight))
    .filter((riddle) => patternOf(riddle).split('_').length > LEAST_HIDDEN)
    .find((riddle) => reasonedCost(riddle, flight) <= BALLOONS_A_WORD);
  if (!fair) throw new Error(`Theme ${theme} has no fair word`);
  return fair;
}

/** Later flights have words with rarer letters. */
function deal(rng: Rng, level: number): Riddle[] {
  const flight = at(FLIGHTS, level - 1);
  const themes = rng.shuffled(range(THEMES.length)).slice(0, flight.words);
  return themes.map((theme) =>
    graded({
      make: () => firstFairRiddle(theme, flight, rng.shuffled(at(THEMES, theme).words)),
      gradeOf: thoughtlessCost,
      wanted: 3 + 0.65 * level,
      tries: WORDS_WEIGHED,
    }),
  );
}

function inflate(state: State, count: number): void {
  state.balloons = Math.min(flightOf(state).balloons, state.balloons + count);
}

function miss(state: State, letter: string): Cue {
  const popped = Math.min(state.balloons, costOf(letter, flightOf(state)));
  state.balloons -= popped;
  state.misses += 1;
  state.streak = 0;
  return { kind: 'wrong', letter, popped };
}

function hit(state: State, letter: string): Cue {
  state.streak += 1;
  const { streak, balloons } = state;
  const places = riddleUp(state).word.split(letter).length - 1;
  const points = POINTS.letter * places * Math.min(streak, LONGEST_PAID_STREAK);
  state.score += points;
  if (streak % STREAK_TO_PUMP === 0) inflate(state, 1);
  return { kind: 'right', letter, streak, points, isPumped: state.balloons > balloons };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const flight = at(FLIGHTS, level - 1);
    return {
      ...options,
      level,
      riddles: deal(rng, level),
      stop: 0,
      balloons: flight.balloons,
      streak: 0,
      misses: 0,
      score: 0,
    };
  },
  play(state, wanted, { cue }) {
    const riddle = riddleUp(state);
    if ('onward' in wanted) {
      if (!isSpelt(riddle)) return false;
      state.stop += 1;
      cue({ kind: 'onward' });
      return true;
    }
    const { letter } = wanted;
    if (isSpelt(riddle) || isTried(riddle, letter)) return false;
    riddle.guessed.push(letter);
    cue(riddle.word.includes(letter) ? hit(state, letter) : miss(state, letter));
    if (!isSpelt(riddle)) return true;

    state.score += POINTS.word;
    cue({ kind: 'spelt', isClean: riddle.guessed.every((guess) => riddle.word.includes(guess)) });
    if (hasLanded(state)) {
      state.score += POINTS.balloon * state.balloons + POINTS.level * state.level;
      cue({ kind: 'landed', stars: starsOf(state), balloons: state.balloons });
    } else inflate(state, BALLOONS_A_WORD);
    return true;
  },
  // A guess tells something of the word, so only a run that is not recorded may take one back.
  undoable: (_move, _state, casual) => casual,

  status(state) {
    if (state.balloons === 0) return { phase: 'lost', score: state.score };
    return { phase: hasLanded(state) ? 'won' : 'waiting', score: state.score };
  },
};
