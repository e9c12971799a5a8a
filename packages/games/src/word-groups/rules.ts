/** Sixteen words make four groups. A wrong wash bursts one of four bubbles. */
import { at, type MoveOf, moves, range, type Rules, sum } from '@playloft/engine/rules';
import type { Errors } from '../kits/puzzles/errors';
import { BOARDS, type Group, GROUP_SIZE } from './boards';

const someTowels = moves.list(moves.int(0, GROUP_SIZE * GROUP_SIZE - 1), GROUP_SIZE);
const move = moves.union([
  moves.fields({ towels: someTowels }),
  moves.fields({ mark: someTowels }),
]);
export type Move = MoveOf<typeof move>;
export type Options = { errors: Errors; look: string };

export interface State extends Options {
  board: number;
  /** The word on each towel. */
  words: string[];
  /** Groups, in the order in which they were found. */
  sorted: number[];
  /** Each in alphabetical order. */
  wrongWashes: string[][];
  /** Her notes: towels that she thinks go together. A mark keeps its place, and so its shape. */
  marks: number[][];
  score: number;
}

export type Cue =
  | { kind: 'sorted'; group: number; turn: number; points: number }
  | { kind: 'wrong'; isOneAway: boolean }
  | { kind: 'marked' }
  | { kind: 'solved'; slips: number };

const BUBBLES = 4;
/** The first boards are too easy to be drawn by lot. */
const LESSON_BOARDS = 10;
const POINTS = { group: 100, daring: 25, bubble: 100 };

export const groupsOf = ({ board }: State): Group[] => at(BOARDS, board);
export const bubblesLeft = ({ wrongWashes }: State): number => BUBBLES - wrongWashes.length;

export function groupsLeft({ sorted }: State): number[] {
  return range(GROUP_SIZE).filter((group) => !sorted.includes(group));
}

export function towelsOf(state: State, group: number): number[] {
  return at(groupsOf(state), group).words.map((word) => state.words.indexOf(word));
}

export function starsOf({ wrongWashes }: State): number {
  return at([3, 2, 2, 1, 0], wrongWashes.length);
}

/** Towels that all have marks lose them. Others are given the first mark that is free. */
function mark(state: State, towels: readonly number[]): boolean {
  const areMarked = towels.every((towel) => state.marks.flat().includes(towel));
  const marks = state.marks.map((marked) => marked.filter((towel) => !towels.includes(towel)));
  const free = marks.findIndex(({ length }) => length === 0);
  if (towels.length === 0 || (!areMarked && free < 0)) return false;
  state.marks = areMarked ? marks : marks.with(free, [...new Set(towels)]);
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const board = level <= BOARDS.length ? level - 1 : rng.int(LESSON_BOARDS, BOARDS.length - 1);
    const words = rng.shuffled(at(BOARDS, board).flatMap((group) => group.words));
    const marks = range(GROUP_SIZE).map(() => []);
    return { ...options, board, words, sorted: [], wrongWashes: [], marks, score: 0 };
  },
  play(state, chosen, { cue }) {
    if ('mark' in chosen) {
      const isMarked = mark(state, chosen.mark);
      if (isMarked) cue({ kind: 'marked' });
      return isMarked;
    }
    const { towels } = chosen;
    const left = groupsLeft(state);
    const matches = left.map(
      (group) => towelsOf(state, group).filter((towel) => towels.includes(towel)).length,
    );
    const wash = towels.map((towel) => at(state.words, towel)).sort();
    const isRepeat = state.wrongWashes.some((earlier) => earlier.join() === wash.join());
    // Fewer match when a towel is named twice, or is sorted already.
    if (sum(matches) < GROUP_SIZE || isRepeat) return false;

    const group = left[matches.indexOf(GROUP_SIZE)];
    if (group === undefined) {
      state.wrongWashes.push(wash);
      cue({
        kind: 'wrong',
        isOneAway: state.errors !== 'hidden' && matches.includes(GROUP_SIZE - 1),
      });
      return true;
    }
    const points = POINTS.group + POINTS.daring * group * (left.length - 1);
    state.score += points;
    state.sorted.push(group);
    state.marks = state.marks.map((marked) => marked.filter((towel) => !towels.includes(towel)));
    cue({ kind: 'sorted', group, turn: state.sorted.length, points });
    if (left.length === 1) {
      state.score += POINTS.bubble * bubblesLeft(state);
      cue({ kind: 'solved', slips: state.wrongWashes.length });
    }
    return true;
  },
  // A wash tells something of the groups, so only a run that is not recorded may take one back.
  undoable: (chosen, _state, casual) => casual || 'mark' in chosen,

  status(state) {
    if (bubblesLeft(state) === 0) return { phase: 'lost', score: state.score };
    return { phase: groupsLeft(state).length === 0 ? 'won' : 'waiting', score: state.score };
  },
};
