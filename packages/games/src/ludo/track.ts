/** The race. A token's place counts the steps from its own start square. */
import { at, range } from '@playloft/engine/rules';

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

/** The house rules that are on. */
export interface House {
  /** A one brings a token out too. */
  onesEnter: boolean;
  /** No rival passes two of a colour, but on a safe square. */
  pairsBlock: boolean;
  /** Too high a roll gets home too. */
  anyRollFinishes: boolean;
  /** Opposite colours are partners. */
  teams: boolean;
}

export interface Race {
  /** By colour. */
  tokens: Tokens;
  /** The colour to play. */
  seat: number;
  roll: number;
  house?: House;
}

export function areAllies({ house }: Pick<Race, 'house'>, one: number, other: number): boolean {
  return house?.teams ? one % 2 === other % 2 : one === other;
}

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

/** For each rival colour, its tokens on the square of a place of the colour to play. */
function rivalsAt(race: Race, place: number): TokenId[][] {
  const square = squareOf(race.seat, place);
  if (square === undefined || isSafe(square)) return [];
  return race.tokens.map((places, seat) =>
    places.flatMap((other, token) =>
      squareOf(seat, other) === square && !areAllies(race, seat, race.seat) ? { seat, token } : [],
    ),
  );
}

export function destinationOf(race: Race, place: number): number | undefined {
  const { roll, house } = race;
  if (place === YARD)
    return roll === ENTRY_ROLL || (house?.onesEnter && roll === 1) ? 0 : undefined;
  const goal = house?.anyRollFinishes && place < HOME ? Math.min(HOME, place + roll) : place + roll;
  const isBlocked = (step: number): boolean =>
    rivalsAt(race, place + step + 1).some(({ length }) => length > 1);
  return goal > HOME || (house?.pairsBlock && range(goal - place).some(isBlocked))
    ? undefined
    : goal;
}

export function movableTokens(race: Race): number[] {
  return at(race.tokens, race.seat).flatMap((place, token) =>
    destinationOf(race, place) === undefined ? [] : [token],
  );
}

/** The lone rivals that a token arriving at `place` sends back. */
export function victimsAt(race: Race, place: number): TokenId[] {
  return rivalsAt(race, place).flatMap((there) => (there.length === 1 ? there : []));
}

export function isHome({ tokens }: Race, seat: number): boolean {
  return at(tokens, seat).every((place) => place === HOME);
}

/** Whether a colour has won, with its partner if it has one. */
export function hasWon(race: Race, seat: number): boolean {
  return range(SEATS).every((other) => !areAllies(race, seat, other) || isHome(race, other));
}

export function stepsMade(places: readonly number[]): number {
  return places.reduce((total, place) => total + place - YARD, 0);
}
