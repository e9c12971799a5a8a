import { at, type MoveOf, moves, type World } from '@playloft/engine/rules';
import { type Duel, duelMatch, playPly, startDuel } from '../kits/duel/duel';
import { board, isJump, KING, opening, type Ply, type Position, victimsOf } from './plies';

export interface Played extends Duel<Position, Ply> {
  /** Positions since a man last moved or a piece was taken. */
  seen: string[];
}

export const move = moves.fields({ path: moves.list(moves.int(0, 63), 10) });
export type Journey = MoveOf<typeof move>;
export type Cue = { ply: Ply; piece: number; victims: number[] };

const MOST_QUIET_PLIES = 80;

export function piecesOf({ position }: Played, seat: number): number {
  return position.squares.filter((piece) => Math.sign(piece) === (seat === 0 ? 1 : -1)).length;
}

export const keyOf = ({ side, squares }: Position): string => `${side}${squares.join('')}`;

export const match = duelMatch({
  version: 1,
  move,
  board,
  start: (): Played => ({ ...startDuel<Position, Ply>(opening()), seen: [] }),
  moveOf: (path): Journey => ({ path }),
  make(state, ply, { cue }: World<Cue>) {
    const { squares } = state.position;
    const piece = at(squares, at(ply, 0));
    playPly(board, state, ply);
    const key = keyOf(state.position);
    state.seen = isJump(ply) || Math.abs(piece) !== KING ? [key] : [...state.seen, key];
    const repeats = state.seen.filter((earlier) => earlier === key).length;
    if (repeats === 3 || state.seen.length > MOST_QUIET_PLIES) state.outcome ??= 'draw';
    cue({ ply, piece, victims: victimsOf(ply).map((square) => at(squares, square)) });
  },
});
