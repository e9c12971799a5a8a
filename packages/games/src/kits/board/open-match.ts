/**
 * A match on an open board, where nothing is hidden. A game knows only of sides, of which side 0
 * moves first. This puts them in seats.
 */
import { type MatchRules, placesBy, range, type Rng } from '@playloft/engine/rules';

export interface Position {
  /** The side to move. */
  side: number;
}

export interface Open<Kind extends Position> {
  position: Kind;
  sides: number;
  /** The seat of side 0. */
  first: number;
  plies: number;
}

/** Every cue says which seat moved. */
export type Seated<Cue> = Cue & { seat: number };

export interface OpenGame<Kind extends Position, Move, Cue, Options> extends Pick<
  MatchRules<Kind, Move>,
  'version' | 'move'
> {
  start(options: Options, sides: number, rng: Rng): Kind;
  legal(this: void, position: Kind): Move[];
  /** Changes the position. False means illegal, and that nothing changed. */
  play(position: Kind, move: Move, cue: (cue: Cue) => void, rng: Rng): boolean;
  /** By side, once the game is over. More is better. */
  results(position: Kind): number[] | undefined;
}

export function sideAt({ sides, first }: Open<Position>, seat: number): number {
  return (seat + sides - first) % sides;
}

export function seatOf({ sides, first }: Open<Position>, side: number): number {
  return (side + first) % sides;
}

/** The results when one of two sides has won, or with `null` neither. */
export function wonBy(winner: number | null): number[] {
  return range(2).map((side) => Number(side === winner));
}

export function openMatch<
  Kind extends Position,
  Move,
  Cue,
  Options extends { opponent: string; starter?: string },
>(
  game: OpenGame<Kind, Move, Cue, Options>,
): MatchRules<Open<Kind>, Move, Open<Kind>, Seated<Cue>, Options> {
  return {
    version: game.version,
    move: game.move,
    start: (rng, { seats, options }) => ({
      position: game.start(options, seats, rng),
      sides: seats,
      first: options.starter === 'rival' ? 1 : 0,
      plies: 0,
    }),
    toMove: (state) => (game.results(state.position) ? [] : [seatOf(state, state.position.side)]),
    play(state, seat, move, { cue, rng }) {
      if (!game.play(state.position, move, (said) => cue({ ...said, seat }), rng)) return false;
      state.plies += 1;
      return true;
    },
    seenBy: (state) => state,
    legal: ({ position }) => (game.results(position) ? [] : game.legal(position)),
    places(state) {
      const results = game.results(state.position);
      return results && placesBy(results.map((_, seat) => results[sideAt(state, seat)] ?? 0));
    },
  };
}
