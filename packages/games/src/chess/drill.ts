/** Puzzles in which White mates by force. `studio/build-mates.ts` finds and proves them. */
import { at, maxBy } from '@playloft/engine/rules';
import type { Drill, Driller } from '../kits/board/drills';
import { plyWritten } from './laws';
import { type Act, type Cue, playPly, setUp } from './match';
import { after, forcesMate, hasMate } from './mates';
import type { Options } from './meta';
import { legalPlies } from './plies';
import { type Ply, plyOf, SQUARES, WHITE } from './position';
import bank from './puzzles.json' with { type: 'json' };
import type { State } from './state';

const LENGTHS: Partial<Record<Options['play'], number>> = { 'mate-1': 1, 'mate-2': 2, 'mate-3': 3 };

/** By the length of the mate: a position, and the only first move that mates so soon. */
export const PUZZLES = bank.map((lines) =>
  lines.map((line) => ({
    fen: line.slice(0, line.lastIndexOf(' ')),
    key: line.slice(line.lastIndexOf(' ') + 1),
  })),
);

function puzzleIn({ grade, puzzles, solved }: Drill): { fen: string; key: string } {
  return at(at(PUZZLES, grade - 1), at(puzzles, solved));
}

export function movesToMate({ notation }: Pick<State, 'notation'>, { grade }: Drill): number {
  return grade - Math.ceil(notation.length / 2);
}

export function isRight(
  state: Pick<State, 'notation' | 'position'>,
  drill: Drill,
  ply: Ply,
): boolean {
  const { position, notation } = state;
  return notation.length === 0
    ? ply === plyWritten(position, puzzleIn(drill).key)
    : forcesMate(position, ply, movesToMate(state, drill));
}

export const driller: Driller<State, Act, Cue, Options> = {
  gradeOf: ({ play }) => LENGTHS[play],
  bankSize: (grade) => at(PUZZLES, grade - 1).length,
  set(state, drill) {
    const board = setUp(puzzleIn(drill).fen);
    // New names for the pieces, so that none slides over from the last puzzle.
    const origins = board.origins.map((square) => square + drill.solved * board.origins.length);
    Object.assign(state, board, { origins, opponent: 'master', playerSide: WHITE });
    delete state.clock;
  },
  answer(state, drill, move, world) {
    if ('draw' in move) return 'illegal';
    const ply = plyOf(at(SQUARES, move.from), at(SQUARES, move.to), move.promotion);
    if (!legalPlies(state.position).includes(ply)) return 'illegal';
    if (!isRight(state, drill, ply)) return 'wrong';
    playPly(state, ply, world);
    return 'right';
  },
  defend(state, _drill, world) {
    const { position } = state;
    const longest = maxBy(legalPlies(position), (ply) => Number(!hasMate(after(position, ply), 1)));
    if (longest !== undefined) playPly(state, longest, world);
    return longest !== undefined;
  },
};
