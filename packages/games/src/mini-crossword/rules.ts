/** Letters are written into a small crossword until every one is right. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import type { Solved } from '../kits/puzzles/feats';
import { type Effort, scoreFor } from '../kits/puzzles/par';
import { ALPHABET } from '../kits/words/alphabet';
import { BLOCK, GRIDS, puzzleOf } from './puzzle';

export type Options = { errors: 'shown' | 'hidden'; look: string };

export interface State extends Options, Effort {
  grid: number;
  /** By cell: a letter, a block, or nothing. */
  letters: string[];
  pencilled: boolean[];
  /** Moves count squares from here, so that one run's log fits no other run. */
  firstSquare: number;
  isSolved: boolean;
}

export type Cue = { kind: 'written'; cell: number } | { kind: 'full' } | Solved;

const SQUARES = 49;
const SPARE_LETTERS = 4;
/** Grids get harder slowly, and so does their worth rise. */
const GRIDS_A_RISE = 3;

/** Letter 0 rubs a square out. */
const move = moves.fields({
  square: moves.int(0, SQUARES - 1),
  letter: moves.int(0, 26),
  pencil: moves.flag(),
});
export type Move = MoveOf<typeof move>;

export function writing(
  { firstSquare }: State,
  cell: number,
  letter: string,
  pencil = false,
): Move {
  return { square: (cell + firstSquare) % SQUARES, letter: ALPHABET.indexOf(letter) + 1, pencil };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  start(rng, { level, options }) {
    const grid = level > GRIDS.length ? rng.int(0, GRIDS.length - 1) : level - 1;
    const letters = puzzleOf(grid).answers.map((answer) => (answer === BLOCK ? BLOCK : ''));
    return {
      ...options,
      level: Math.ceil((grid + 1) / GRIDS_A_RISE),
      grid,
      letters,
      pencilled: letters.map(() => false),
      firstSquare: rng.int(0, SQUARES - 1),
      moves: 0,
      par: letters.filter((letter) => !letter).length + SPARE_LETTERS,
      isSolved: false,
    };
  },
  play(state, { square, letter, pencil }, { cue }) {
    const cell = (square + SQUARES - state.firstSquare) % SQUARES;
    const [old = BLOCK, written = ''] = [state.letters[cell], ALPHABET[letter - 1]];
    if (old === BLOCK || (old === written && state.pencilled[cell] === pencil)) return false;
    state.letters[cell] = written;
    state.pencilled[cell] = pencil;
    if (written && written !== old) state.moves += 1;
    state.isSolved = state.letters.join() === puzzleOf(state.grid).answers.join();
    cue({ kind: 'written', cell });
    if (state.isSolved) cue({ kind: 'solved', slips: Math.max(0, state.moves - state.par) });
    else if (!old && !state.letters.includes('')) cue({ kind: 'full' });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    state.isSolved ? { phase: 'won', score: scoreFor(state) } : { phase: 'waiting', score: 0 },
};
