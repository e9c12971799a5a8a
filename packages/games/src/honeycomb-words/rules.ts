/** Words from seven letters fill a jar of honey. Its size is set by the common words alone. */
import { at, type MoveOf, moves, type Rules, sum } from '@playloft/engine/rules';
import { commonWordsOf, HIVES, isRare, WORDS } from './hives';
import { HIVE_LETTERS, honeyFor, LONGEST_WORD, SHORTEST_WORD, usesAll } from './spelling';

const move = moves.union([
  moves.fields({ cells: moves.list(moves.int(0, HIVE_LETTERS - 1), LONGEST_WORD) }),
  moves.fields({ finish: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;
export type Options = { look: string };

export interface State {
  level: number;
  look: string;
  /** The middle letter comes first. */
  hive: string;
  found: string[];
  honey: number;
  isFinished: boolean;
}

export type Fault = 'short' | 'noMiddle' | 'repeated' | 'unknown';
export type Cue =
  | { kind: 'found'; word: string; honey: number; isRare: boolean; usesAll: boolean }
  | { kind: 'sealed'; letter: string }
  | { kind: 'promoted'; rank: number }
  | { kind: 'finished'; stars: number; left: number };

/** The share of the jar that each rank needs. The last three give a star each. */
export const RANK_SHARES = [0, 0.08, 0.18, 0.3, 0.55, 0.8];
export const STARLESS_RANKS = 3;
export const POINTS_A_DROP = 10;
const RARE_HONEY = 1;
const SEAL_HONEY = 3;

export function jarOf({ hive }: State): number {
  return Math.max(1, sum(commonWordsOf(hive).map(honeyFor)));
}

export function honeyForRank(state: State, rank: number): number {
  return Math.ceil(at(RANK_SHARES, rank) * jarOf(state));
}

export function rankOf(state: State): number {
  return RANK_SHARES.filter((_, rank) => state.honey >= honeyForRank(state, rank)).length - 1;
}

export function starsOf(state: State): number {
  return Math.max(0, rankOf(state) + 1 - STARLESS_RANKS);
}

/** The common words that are still to find, of those with this start. */
export function wordsLeft({ hive, found }: State, start = ''): string[] {
  return commonWordsOf(hive).filter((word) => word.startsWith(start) && !found.includes(word));
}

export function cellsFor({ hive }: State, word: string): number[] {
  return word.split('').map((letter) => hive.indexOf(letter));
}

export function faultIn({ hive, found }: State, word: string): Fault | undefined {
  if (word.length < SHORTEST_WORD) return 'short';
  if (!word.includes(hive.charAt(0))) return 'noMiddle';
  if (found.includes(word)) return 'repeated';
  return commonWordsOf(hive).includes(word) || isRare(word) ? undefined : 'unknown';
}

function gather(state: State, word: string, cue: (cue: Cue) => void): void {
  const rank = rankOf(state);
  const letter = word.charAt(0);
  const isCommon = commonWordsOf(state.hive).includes(word);
  const honey = isCommon || usesAll(word) ? honeyFor(word) : RARE_HONEY;
  state.found.push(word);
  state.honey += honey;
  cue({ kind: 'found', word, honey, isRare: !isCommon, usesAll: usesAll(word) });
  if (isCommon && wordsLeft(state, letter).length === 0) {
    state.honey += SEAL_HONEY;
    cue({ kind: 'sealed', letter });
  }
  if (rankOf(state) > rank) cue({ kind: 'promoted', rank: rankOf(state) });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  prepare: WORDS.fetch,
  start(rng, { level, options }) {
    // The level after the last draws on all the hives of the later half.
    const letters = rng.pick(HIVES[level - 1] ?? HIVES.slice(HIVES.length / 2).flat());
    const hive = letters.charAt(0) + rng.shuffled(letters.slice(1).split('')).join('');
    return { level, look: options.look, hive, found: [], honey: 0, isFinished: false };
  },
  play(state, wanted, { cue }) {
    if ('cells' in wanted) {
      const word = wanted.cells.map((cell) => state.hive.charAt(cell)).join('');
      if (faultIn(state, word)) return false;
      gather(state, word, cue);
    } else if (starsOf(state) === 0) return false;

    const left = wordsLeft(state).length;
    state.isFinished = 'finish' in wanted || left === 0;
    if (state.isFinished) cue({ kind: 'finished', stars: starsOf(state), left });
    return true;
  },
  undoable: () => true,

  status: ({ isFinished, honey }) => ({
    phase: isFinished ? 'won' : 'waiting',
    score: POINTS_A_DROP * honey,
  }),
};
