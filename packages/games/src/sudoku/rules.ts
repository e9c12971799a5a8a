import { at, type MoveOf, moves, range, type Rules } from '@playloft/engine/rules';
import { candidatesOf, CELLS, PEERS, UNITS } from './grid';
import { type Grade, GRADES, type Options } from './meta';
import { type Puzzle, puzzleOf } from './puzzles';

export interface State extends Puzzle {
  grade: Grade;
  /** The givens and what the player has written, right or wrong. */
  digits: number[];
  notes: number[];
  mistakes: number;
}

const cellNumber = moves.int(0, 80);
const move = moves.union([
  moves.fields({ cell: cellNumber, digit: moves.int(1, 9), note: moves.flag() }),
  moves.fields({ erase: cellNumber }),
  moves.fields({ fillNotes: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;
export type Cue =
  | { kind: 'pencilled' }
  | { kind: 'written'; cell: number; isRight: boolean; finished: number[][] };

const POINTS = { digit: 5, win: 500 };
const KEPT_PER_MISTAKE = 0.8;

export const isRight = ({ digits, solution }: State, cell: number): boolean =>
  digits[cell] === solution[cell];

export function rightDigits(state: State): number[] {
  return state.digits.map((digit, cell) => (isRight(state, cell) ? digit : 0));
}

function write(state: State, cell: number, digit: number): Cue {
  state.digits[cell] = digit;
  if (isRight(state, cell)) {
    state.notes[cell] = 0;
    for (const peer of at(PEERS, cell)) state.notes[peer] = at(state.notes, peer) & ~(1 << digit);
  } else {
    state.mistakes += 1;
  }
  const finished = UNITS.map(({ cells }) => cells).filter(
    (cells) => cells.includes(cell) && cells.every((one) => isRight(state, one)),
  );
  return { kind: 'written', cell, isRight: isRight(state, cell), finished };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options: { grade } }) {
    const puzzle = puzzleOf(grade, rng);
    return { ...puzzle, grade, digits: [...puzzle.givens], notes: CELLS.map(() => 0), mistakes: 0 };
  },

  play(state, wanted, { cue }) {
    if ('fillNotes' in wanted) {
      state.notes = candidatesOf(rightDigits(state));
    } else if ('erase' in wanted) {
      const { erase } = wanted;
      if (isRight(state, erase) || !(state.digits[erase] || state.notes[erase])) return false;
      if (state.digits[erase]) state.digits[erase] = 0;
      else state.notes[erase] = 0;
    } else {
      const { cell, digit, note } = wanted;
      if (isRight(state, cell) || (!note && state.digits[cell] === digit)) return false;
      if (!note) {
        cue(write(state, cell, digit));
        return true;
      }
      state.digits[cell] = 0;
      state.notes[cell] = at(state.notes, cell) ^ (1 << digit);
    }
    cue({ kind: 'pencilled' });
    return true;
  },

  status(state) {
    const right = rightDigits(state).filter(Boolean).length;
    const solved = right === CELLS.length;
    const bonus = solved
      ? range(state.mistakes).reduce((left) => left * KEPT_PER_MISTAKE, POINTS.win)
      : 0;
    const written = right - state.givens.filter(Boolean).length;
    return {
      phase: solved ? 'won' : 'waiting',
      score: (POINTS.digit * written + bonus) * (GRADES.indexOf(state.grade) + 1),
    };
  },

  /** Writing a digit shows whether it is right. */
  undoable: (wanted, _state, casual) => casual || !('digit' in wanted) || wanted.note,
};
