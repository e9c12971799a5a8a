import { type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import {
  type Duel,
  type DuelOptions,
  isPlayersTurn,
  playPly,
  startDuel,
  statusOfDuel,
  type Strength,
  think,
} from '../kits/duel/duel';
import type { Mind } from '../kits/duel/search';
import { board, COLUMNS, emptyGrid, landingIn, type Position, ROWS } from './grid';

export type State = Duel<Position, number>;

const move = moves.fields({ seat: moves.int(0, 1), column: moves.int(0, COLUMNS - 1) });
export type Move = MoveOf<typeof move>;
export type Cue = { hole: number };

export const MINDS: Record<Strength, Mind<Position>> = {
  easy: { depth: 1, whim: 30 },
  medium: { depth: 3, whim: 14 },
  hard: { depth: 6, whim: 3 },
};
const POINTS = { disc: 2, holeLeft: 15 };

function drop(state: State, column: number, { cue }: World<Cue>): void {
  const hole = landingIn(state.position, column);
  playPly(board, state, column);
  cue({ hole });
}

export const rules: Rules<State, Move, Cue, DuelOptions> = {
  version: 1,
  move,

  start: (_rng, { options }) => startDuel(emptyGrid(), options),

  play(state, { seat, column }, world) {
    if (!isPlayersTurn(state) || seat !== state.turn || landingIn(state.position, column) < 0)
      return false;
    drop(state, column, world);
    return true;
  },

  tick(state, world) {
    const column = think(board, state, (strength) => MINDS[strength], world.rng);
    if (column !== undefined) drop(state, column, world);
  },

  status: (state) =>
    statusOfDuel(
      state,
      POINTS.disc * state.plyCount,
      POINTS.holeLeft * (COLUMNS * ROWS - state.plyCount),
    ),

  undoable: () => true,
};
