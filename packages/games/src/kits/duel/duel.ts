/** A match for two on an open board. Seat 0 moves first. */
import { type GameOptions, type MatchRules, placesBy, type World } from '@playloft/engine/rules';
import type { Board } from './search';

export interface Duel<Position, Ply> {
  position: Position;
  turn: number;
  lastPly: Ply | null;
  plyCount: number;
  outcome: 0 | 1 | 'draw' | null;
}

export interface DuelGame<State, Position, Ply, Move, Cue> extends Pick<
  MatchRules<State, Move>,
  'version' | 'move'
> {
  board: Board<Position, Ply>;
  start(options: GameOptions): State;
  moveOf(this: void, ply: Ply): Move;
  /** Plays a legal ply, through `playPly`. */
  make(state: State, ply: Ply, world: World<Cue>): void;
}

export function startDuel<Position, Ply>(position: Position): Duel<Position, Ply> {
  return { position, turn: 0, lastPly: null, plyCount: 0, outcome: null };
}

export function playPly<Position, Ply>(
  board: Board<Position, Ply>,
  duel: Duel<Position, Ply>,
  ply: Ply,
): void {
  duel.position = board.after(duel.position, ply);
  duel.lastPly = ply;
  duel.plyCount += 1;
  if (board.plies(duel.position).length === 0)
    duel.outcome = board.isLost(duel.position) ? (duel.turn === 0 ? 0 : 1) : 'draw';
  duel.turn = 1 - duel.turn;
}

export function duelMatch<State extends Duel<Position, Ply>, Position, Ply, Move, Cue>(
  game: DuelGame<State, Position, Ply, Move, Cue>,
): MatchRules<State, Move, State, Cue> {
  const { version, move, board, moveOf } = game;
  return {
    version,
    move,
    start: (_rng, { options }) => game.start(options),
    toMove: ({ outcome, turn }) => (outcome === null ? [turn] : []),
    play(state, _seat, wanted, world) {
      const key = JSON.stringify(wanted);
      const ply = board.plies(state.position).find((one) => JSON.stringify(moveOf(one)) === key);
      if (ply !== undefined) game.make(state, ply, world);
      return ply !== undefined;
    },
    seenBy: (state) => state,
    legal: ({ position }) => board.plies(position).map(moveOf),
    places: ({ outcome }) =>
      outcome === null ? undefined : placesBy([0, 1].map((seat) => Number(seat === outcome))),
  };
}
