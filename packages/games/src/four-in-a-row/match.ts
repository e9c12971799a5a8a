import { type MoveOf, moves, type World } from '@playloft/engine/rules';
import { type Duel, duelMatch, playPly, startDuel } from '../kits/duel/duel';
import { board, COLUMNS, emptyGrid, landingIn, type Position } from './grid';

export type Played = Duel<Position, number>;

export const move = moves.fields({ column: moves.int(0, COLUMNS - 1) });
export type Drop = MoveOf<typeof move>;
/** `discs` counts both players'. */
export type Cue = { hole: number; discs: number };

export const match = duelMatch({
  version: 1,
  move,
  board,
  start: (): Played => startDuel(emptyGrid()),
  moveOf: (column): Drop => ({ column }),
  make(state, column, { cue }: World<Cue>) {
    const hole = landingIn(state.position, column);
    playPly(board, state, column);
    cue({ hole, discs: state.plyCount });
  },
});
