import { at, type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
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
import { board, isJump, KING, opening, type Ply, type Position, victimsOf } from './plies';

export interface State extends Duel<Position, Ply> {
  /** Positions since a man last moved or a piece was taken. */
  seen: string[];
}

const move = moves.fields({ seat: moves.int(0, 1), path: moves.list(moves.int(0, 63), 10) });
export type Move = MoveOf<typeof move>;
export type Cue = { ply: Ply; piece: number; victims: number[] };

const MINDS: Record<Strength, Mind<Position>> = {
  easy: { depth: 1, whim: 150 },
  medium: { depth: 3, whim: 40 },
  hard: { depth: 5, whim: 3 },
};
const POINTS = { capture: 10, pieceKept: 30 };
const MEN = 12;
const ENDGAME_PIECES = 7;
const MOST_QUIET_PLIES = 80;

export function piecesOf({ position }: State, seat: number): number {
  return position.squares.filter((piece) => Math.sign(piece) === (seat === 0 ? 1 : -1)).length;
}

const keyOf = ({ side, squares }: Position): string => `${side}${squares.join('')}`;

/** It sees farther on an emptier board, and will not repeat itself while it is ahead. */
export function mindOf(state: State, strength: Strength): Mind<Position> {
  const { depth, whim } = MINDS[strength];
  const [own, other] = [piecesOf(state, state.turn), piecesOf(state, 1 - state.turn)];
  const farther = strength === 'hard' && own + other <= ENDGAME_PIECES ? 1 : 0;
  return {
    depth: depth + farther,
    whim,
    dislike: (next) => (own > other && state.seen.includes(keyOf(next)) ? 60 : 0),
  };
}

function make(state: State, ply: Ply, { cue }: World<Cue>): void {
  const { squares } = state.position;
  const piece = at(squares, at(ply, 0));
  playPly(board, state, ply);
  const key = keyOf(state.position);
  state.seen = isJump(ply) || Math.abs(piece) !== KING ? [key] : [...state.seen, key];
  const repeats = state.seen.filter((earlier) => earlier === key).length;
  if (repeats === 3 || state.seen.length > MOST_QUIET_PLIES) state.outcome ??= 'draw';
  cue({ ply, piece, victims: victimsOf(ply).map((square) => at(squares, square)) });
}

export const rules: Rules<State, Move, Cue, DuelOptions> = {
  version: 1,
  move,

  start: (_rng, { options }) => ({ ...startDuel<Position, Ply>(opening(), options), seen: [] }),

  play(state, { seat, path }, world) {
    const ply = board.plies(state.position).find((legal) => legal.join() === path.join());
    if (!isPlayersTurn(state) || seat !== state.turn || !ply) return false;
    make(state, ply, world);
    return true;
  },

  tick(state, world) {
    const ply = think(board, state, (strength) => mindOf(state, strength), world.rng);
    if (ply) make(state, ply, world);
  },

  status: (state) =>
    statusOfDuel(
      state,
      POINTS.capture * (MEN - piecesOf(state, 1 - state.playerSeat)),
      POINTS.pieceKept * piecesOf(state, state.playerSeat),
    ),

  undoable: () => true,
};
