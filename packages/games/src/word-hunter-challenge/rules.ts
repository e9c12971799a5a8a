/** Word Hunter Challenge: trace words through adjacent letters, to reach a goal against the clock. */
import { type MoveOf, moves, type Rules, sum, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { isAccepted, isWord, openDictionary } from '../kits/words/dictionary';
import { dealGrid } from './deal';
import { type Find, type Grid, isPath, LONGEST_WORD, pointsFor, wordOn } from './grid';
import { huntOf } from './hunts';

export const CLOCK_SECONDS = 10;
const WARNING_SECONDS = 10;

export interface State {
  level: number;
  grid: Grid;
  /** Clock tiles that have not been used yet. */
  clocks: number[];
  /** The letters lie face down until the player begins. */
  begun: boolean;
  ticksLeft: number;
  found: Find[];
  score: number;
}

const move = moves.union([
  moves.fields({ begin: moves.literal(true) }),
  moves.fields({ path: moves.list(moves.int(0, 24), LONGEST_WORD) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'begun' | 'second' | 'time-up' }
  | { kind: 'found'; find: Find; clocks: number[] };

export type Objection = 'too-short' | 'unknown' | 'repeated';

export function objectionTo(state: State, word: string): Objection | undefined {
  if (word.length < huntOf(state).shortest) return 'too-short';
  // Stored runs may hold any word of the first list.
  if (!isAccepted(word) && !isWord(word)) return 'unknown';
  return state.found.some((find) => find.word === word) ? 'repeated' : undefined;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,
  prepare: openDictionary,

  start(rng, { level }) {
    const hunt = huntOf({ level });
    return {
      level,
      ...dealGrid(hunt, rng),
      begun: false,
      ticksLeft: hunt.seconds * TICKS_PER_SECOND,
      found: [],
      score: 0,
    };
  },

  play(state, wanted, { cue }) {
    if ('begin' in wanted) {
      if (state.begun) return false;
      state.begun = true;
      cue({ kind: 'begun' });
      return true;
    }
    const { grid } = state;
    const { path } = wanted;
    const word = wordOn(grid, path);
    if (!state.begun || !isPath(grid, path) || objectionTo(state, word)) return false;
    const find = { word, path: [...path], points: pointsFor(grid, path) };
    const clocks = state.clocks.filter((cell) => path.includes(cell));
    state.clocks = state.clocks.filter((cell) => !path.includes(cell));
    state.ticksLeft += clocks.length * CLOCK_SECONDS * TICKS_PER_SECOND;
    state.found.push(find);
    state.score = sum(state.found.map(({ points }) => points));
    cue({ kind: 'found', find, clocks });
    return true;
  },

  tick(state, { cue }) {
    state.ticksLeft -= 1;
    const seconds = state.ticksLeft / TICKS_PER_SECOND;
    if (Number.isInteger(seconds) && seconds <= WARNING_SECONDS)
      cue({ kind: seconds > 0 ? 'second' : 'time-up' });
  },

  status(state) {
    const { begun, ticksLeft, score } = state;
    if (ticksLeft > 0) return { phase: begun ? 'running' : 'waiting', score };
    return { phase: score >= huntOf(state).goal ? 'won' : 'lost', score };
  },
};
