/** Shots: Red gives pieces away to take more. `studio/build-sacrifices.ts` finds and proves them. */
import { at, range, type World } from '@playloft/engine/rules';
import type { Drill, Driller } from '../kits/board/drills';
import { startDuel } from '../kits/duel/duel';
import type { SeatedDuel } from '../kits/duel/seating';
import { type Cue, type Journey, match, type Played } from './match';
import type { Options } from './meta';
import { board } from './plies';
import { darkSquaresOf, type Ply, type Position } from './position';
import bank from './shots.json' with { type: 'json' };

// oxlint-disable-next-line words/translated -- from a white king to a red one
export const MARKS = 'Ww.rR';

/** By grade. Each is the dark squares in order, and then the moves of both sides. */
export const SHOTS: string[][] = bank;

function shotIn({ grade, puzzles, solved }: Drill): { marks: string; line: Ply[] } {
  const [marks = '', ...line] = at(at(SHOTS, grade - 1), at(puzzles, solved)).split(' ');
  return { marks, line: line.map((ply) => ply.split('-').map(Number)) };
}

/** The next move of the solution, whoever's it is. */
export function nextOfShot({ drill, plyCount }: Played): Ply | undefined {
  return drill && shotIn(drill).line[plyCount];
}

function playNext(state: Played, world: World<Cue>): boolean {
  const path = nextOfShot(state);
  return path !== undefined && match.play(state, state.turn, { path }, world);
}

export const driller: Driller<SeatedDuel<Played>, Journey, Cue, Options> = {
  gradeOf: ({ play }) => ({ game: undefined, short: 1, long: 2 })[play],
  bankSize: (grade) => at(SHOTS, grade - 1).length,
  set(state, drill) {
    const [{ marks }, dark] = [shotIn(drill), darkSquaresOf(8)];
    const squares = range(64).map(
      (square) => MARKS.indexOf(marks[dark.indexOf(square)] ?? '.') - 2,
    );
    const duel = startDuel<Position, Ply>({ squares, side: 1 });
    Object.assign(state, duel, { seen: [], opponent: 'medium', playerSeat: 0 });
  },
  answer(state, _drill, { path }, world) {
    if (!board.plies(state.position).some((ply) => ply.join() === path.join())) return 'illegal';
    return path.join() === nextOfShot(state)?.join() && playNext(state, world) ? 'right' : 'wrong';
  },
  defend: (state, _drill, world) => playNext(state, world),
};
