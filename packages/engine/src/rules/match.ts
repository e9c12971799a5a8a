/**
 * A game for several players, which knows nothing of who sits where. `seats.ts` turns it into a
 * run on one device, and `referee.ts` holds it for players who are apart.
 */
import type { ZodMiniType } from 'zod/mini';
import { range } from './lists';
import type { Rng } from './rng';
import type { GameOptions, World } from './rules';

export interface MatchSetup<Options = GameOptions> {
  seats: number;
  options: Options;
  /** Counts from 1, which is the default. */
  level?: number;
}

/** Every seat and onlooker gets every cue. What one seat alone may learn goes through `seenBy`. */
export interface MatchRules<
  State = unknown,
  Move = unknown,
  Seen = unknown,
  Cue = unknown,
  Options = GameOptions,
> {
  /** Raise it whenever an old list of moves could end differently. */
  version: number;
  /** It does not name the seat, which is never the sender's to say. */
  move: ZodMiniType<Move>;
  start(rng: Rng, setup: MatchSetup<Options>): State;
  /** Several seats when all choose at once. None while balls roll, and none at the end. */
  toMove(state: State): number[];
  /** Asked only for a seat that is to move. False means illegal, and that nothing changed. */
  play(state: State, seat: number, move: Move, world: World<Cue>): boolean;
  /** One sixtieth of a second in which nobody is to move. */
  tick?(state: State, world: World<Cue>): void;
  /** All that this seat, or an onlooker, may know. It may share parts with the state. */
  seenBy(state: State, seat: number | null): Seen;
  /** The moves of the seat that sees this, where they can be listed. */
  legal?(seen: Seen): Move[];
  /**
   * What a seat may take itself to see while its move is on the way to the referee. It is needed
   * only where the move is not enough to go on: with hidden cards, or a die.
   */
  foresee?(seen: Seen, move: Move, seat: number): Seen;
  /** By seat, once the match is over. The best is 1, and seats that tie share a place. */
  places(state: State): number[] | undefined;
}

/** The places when one seat has won, and the rest have lost alike. */
export function placesWonBy(winner: number, seats: number): number[] {
  return range(seats).map((seat) => (seat === winner ? 1 : 2));
}

/** The places of seats with these results, where more is better. */
export function placesBy(results: readonly number[]): number[] {
  return results.map((own) => 1 + results.filter((other) => other > own).length);
}
