import { at, type MoveOf, moves, type World } from '@playloft/engine/rules';
import type { Drill, DrillCue } from '../kits/board/drills';
import { type Duel, duelMatch, playPly, startDuel } from '../kits/duel/duel';
import { board } from './plies';
import { KING, opening, type Ply, type Position, victimsOf } from './position';

export interface Played extends Duel<Position, Ply> {
  /** Positions since a man last moved or a piece was taken. */
  seen: string[];
  drill?: Drill;
}

export const move = moves.fields({ path: moves.list(moves.int(0, 99), 21) });
export type Journey = MoveOf<typeof move>;
export interface Moved {
  kind: 'moved';
  ply: Ply;
  piece: number;
  /** The pieces that it took, and where they stood. */
  victims: number[];
  victimsAt: number[];
}
export type Cue = Moved | DrillCue;

const MOST_QUIET_PLIES = { english: 80, international: 50, russian: 30 };

export function piecesOf({ position }: Played, seat: number): number {
  return position.squares.filter((piece) => Math.sign(piece) === (seat === 0 ? 1 : -1)).length;
}

export const keyOf = ({ side, squares }: Position): string => `${side}${squares.join('')}`;

export const match = duelMatch({
  version: 1,
  move,
  board,
  start({ code }): Played {
    const position = opening(code === 'russian' || code === 'international' ? code : undefined);
    return { ...startDuel<Position, Ply>(position), seen: [] };
  },
  moveOf: (path): Journey => ({ path }),
  make(state, ply, { cue }: World<Cue>) {
    const { squares, code } = state.position;
    const victimsAt = victimsOf(state.position, ply);
    const piece = at(squares, at(ply, 0));
    playPly(board, state, ply);
    const key = keyOf(state.position);
    state.seen = victimsAt.length > 0 || Math.abs(piece) !== KING ? [key] : [...state.seen, key];
    const repeats = state.seen.filter((earlier) => earlier === key).length;
    if (repeats === 3 || state.seen.length > MOST_QUIET_PLIES[code ?? 'english'])
      state.outcome ??= 'draw';
    cue({
      kind: 'moved',
      ply,
      piece,
      victimsAt,
      victims: victimsAt.map((square) => at(squares, square)),
    });
  },
});
