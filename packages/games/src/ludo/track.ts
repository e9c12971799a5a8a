/** The race. A token's place counts the steps from its own start square. */
import { at } from '@playloft/engine/rules';

export const SEATS = 4;
export const YARD = -1;
export const LAST_TRACK_PLACE = 50;
export const HOME = 56;
export const TRACK_SQUARES = 52;
export const ENTRY_ROLL = 6;
export const SQUARES_A_SIDE = TRACK_SQUARES / SEATS;
export const STAR_PLACE = 8;

/** By seat, the place of each token. An empty seat has none. */
export type Tokens = number[][];

export interface TokenId {
  seat: number;
  token: number;
}

/** The square of the shared track that a place is on, if it is on one. */
export function squareOf(seat: number, place: number): number | undefined {
  return place === YARD || place > LAST_TRACK_PLACE
    ? undefined
    : (seat * SQUARES_A_SIDE + place) % TRACK_SQUARES;
}

export function isSafe(square: number): boolean {
  return [0, STAR_PLACE].includes(square % SQUARES_A_SIDE);
}

export function destinationOf(place: number, roll: number): number | undefined {
  if (place === YARD) return roll === ENTRY_ROLL ? 0 : undefined;
  return place + roll <= HOME ? place + roll : undefined;
}

export function movableTokens(tokens: Tokens, seat: number, roll: number): number[] {
  return at(tokens, seat).flatMap((place, token) =>
    destinationOf(place, roll) === undefined ? [] : [token],
  );
}

/** The lone rivals that a token arriving at `place` sends back. */
export function victimsAt(tokens: Tokens, seat: number, place: number): TokenId[] {
  const square = squareOf(seat, place);
  if (square === undefined || isSafe(square)) return [];
  return tokens.flatMap((places, rival) => {
    const there = places.flatMap((other, token) =>
      squareOf(rival, other) === square ? [{ seat: rival, token }] : [],
    );
    return rival !== seat && there.length === 1 ? there : [];
  });
}

export function stepsMade(places: readonly number[]): number {
  return places.reduce((total, place) => total + place - YARD, 0);
}
