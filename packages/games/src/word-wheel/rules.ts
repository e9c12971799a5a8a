import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { isAccepted, isWord, openDictionary } from '../kits/words/dictionary';
import { type Crossword, crosswordFor } from './crossword';
import { LEVELS } from './levels';

export interface State extends Crossword {
  level: number;
  found: string[];
  bonus: string[];
  misses: number;
}

const places = moves.list(moves.int(0, 6), 7);
/** A miss is logged, so a move names the list that judges it. Stored runs have the first. */
const move = moves.union([
  moves.fields({ spelt: places }),
  moves.fields({ spelt: places, list: moves.literal(2) }),
]);
export type Move = MoveOf<typeof move>;
export type Cue = { word: string; length: number; kind: 'found' | 'bonus' | 'miss' };

export const SHORTEST_WORD = 3;
export const POINTS = { letter: 10, bonus: 15, win: 100, miss: 5 };

export const wordOf = ({ letters }: State, spelt: readonly number[]): string =>
  spelt.map((index) => letters[index]).join('');

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,
  prepare: openDictionary,

  start: (rng, { level }) => ({
    ...crosswordFor(at(LEVELS, level - 1), rng),
    level,
    found: [],
    bonus: [],
    misses: 0,
  }),

  play(state, played, { cue }) {
    const { spelt } = played;
    const isKnown = 'list' in played ? isWord : isAccepted;
    const word = wordOf(state, spelt);
    const isNew = !state.found.includes(word) && !state.bonus.includes(word);
    if (
      word.length < SHORTEST_WORD ||
      new Set(spelt).size !== spelt.length ||
      word.length !== spelt.length ||
      !isNew
    )
      return false;
    const kind = state.entries.some((entry) => entry.word === word)
      ? 'found'
      : isKnown(word)
        ? 'bonus'
        : 'miss';
    if (kind === 'miss') state.misses += 1;
    else state[kind].push(word);
    cue({ word, length: word.length, kind });
    return true;
  },

  status({ found, bonus, entries, misses }) {
    const won = found.length === entries.length;
    const finish = won ? Math.max(0, POINTS.win - POINTS.miss * misses) : 0;
    return {
      phase: won ? 'won' : 'waiting',
      score: POINTS.letter * found.join('').length + POINTS.bonus * bonus.length + finish,
    };
  },
};
