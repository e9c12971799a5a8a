/** Trace each word of the list in the bed. Secret words pay more the sooner they are found. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { graded } from '../kits/puzzles/grading';
import { THEMES } from '../kits/words/themes';
import { type Level, LEVELS } from './levels';
import { backwards, lineBetween, spelling } from './lines';
import { falseStartsIn } from './scanning';
import { sow } from './sowing';

const cell = moves.int(0, Math.max(...LEVELS.map(({ size }) => size * size)) - 1);
const move = moves.fields({ from: cell, to: cell });
export type Move = MoveOf<typeof move>;
export type Options = { look: string };

export interface Trail extends Move {
  word: string;
}

export interface State {
  level: number;
  look: string;
  theme: number;
  letters: string[];
  /** The secret ones come last. */
  words: string[];
  trails: Trail[];
  slips: number;
  score: number;
}

export type Cue =
  | { kind: 'found'; trail: Trail; points: number; isSecret: boolean; left: number }
  | { kind: 'slip'; cell: number }
  | { kind: 'solved'; slips: number };

const SHORTEST_WORD = 3;
const SLIPS_A_STAR = 3;
const BEDS_WEIGHED = 3;
const POINTS = { letter: 10, early: 20, star: 100, level: 10 };

export const levelOf = ({ level }: State): Level => at(LEVELS, level - 1);

export function wordsLeft({ words, trails }: State): string[] {
  return words.filter((word) => trails.every((trail) => trail.word !== word));
}

export function isSecret(state: State, word: string): boolean {
  return state.words.slice(-levelOf(state).secrets).includes(word);
}

export function starsOf({ slips }: State): number {
  return Math.max(1, 3 - Math.ceil(slips / SLIPS_A_STAR));
}

/** The word as the list shows it, with an underscore for each hidden letter. */
export function clueFor(state: State, word: string): string {
  const isNibbled = levelOf(state).isNibbled;
  const hidden = isSecret(state, word) ? /./g : isNibbled ? /[aeiou]/g : undefined;
  return hidden ? word.charAt(0) + word.slice(1).replace(hidden, '_') : word;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const theme = level <= THEMES.length ? level - 1 : rng.int(0, THEMES.length - 1);
    const bed = graded({
      make: () => sow(rng, at(THEMES, theme).words, at(LEVELS, level - 1)),
      gradeOf: falseStartsIn,
      wanted: 2 + level,
      tries: BEDS_WEIGHED,
    });
    return { level, look: options.look, theme, ...bed, trails: [], slips: 0, score: 0 };
  },
  play(state, { from, to }, { cue }) {
    const read = spelling(state.letters, lineBetween(levelOf(state).size, from, to));
    if (read.length < SHORTEST_WORD) return false;
    const word = state.words.find((hidden) => hidden === read || hidden === backwards(read));
    if (word === undefined) {
      state.slips += 1;
      cue({ kind: 'slip', cell: to });
      return true;
    }
    if (!wordsLeft(state).includes(word)) return false;

    const trail = word === read ? { word, from, to } : { word, from: to, to: from };
    state.trails.push(trail);
    const left = wordsLeft(state).length;
    const points = POINTS.letter * word.length + (isSecret(state, word) ? POINTS.early * left : 0);
    state.score += points;
    cue({ kind: 'found', trail, points, isSecret: isSecret(state, word), left });
    if (left === 0) {
      state.score += POINTS.star * starsOf(state) + POINTS.level * state.level;
      cue({ kind: 'solved', slips: state.slips });
    }
    return true;
  },
  undoable: () => true,

  status: (state) => ({
    phase: wordsLeft(state).length === 0 ? 'won' : 'waiting',
    score: state.score,
  }),
};
