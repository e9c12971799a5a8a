/** A match as the server holds it. Its times are milliseconds by the site's clock. */
import type { AnyEmote, ClockName, Match as WireMatch, MatchSeat } from '@playloft/contracts';
import { at, type Film, type GameOptions, type Strength } from '@playloft/engine/rules';
import type { MatchOrigin, MatchStatus } from '../../../platform/database/client';
import { Failure } from '../../../platform/failure';
import type { Deal, Position, Turn } from '../../../platform/referees';
import type { Card } from '../../games/catalogue/games';
import { holds, type Member } from '../rooms/people';

export type Departure = NonNullable<MatchSeat['left']>;
export type Ending = NonNullable<WireMatch['ending']>;

export interface Seat extends Member {
  seat: number;
  computer: Strength | null;
  departure: Departure | null;
  place: number | null;
  rating: number | null;
  ratingChange: number | null;
}

/** What changes about a seat from move to move. */
export interface Manner {
  leftMs: number;
  /** Set while it is to move: when its clock began, and after how many moves. */
  turn: { sinceMs: number; moves: number } | null;
  /** When its person is given up for gone, unless she is heard from. */
  goneMs: number;
  offersDraw: boolean;
  /** The count of moves at which it last did. */
  offeredAt?: number;
  wantsRematch: boolean;
  emote: { name: AnyEmote; atMs: number } | null;
}

export interface MatchSetup {
  size: number;
  level: number;
  options: GameOptions;
  clock: ClockName;
}

export interface Match extends MatchSetup {
  id: string;
  code: string;
  game: Card;
  origin: MatchOrigin;
  secret: string;
  status: MatchStatus;
  revision: number;
  moveCount: number;
  position: Position;
  /** Those that are taken, in order. */
  seats: Seat[];
  /** By seat, taken or not. */
  manners: Manner[];
  ending: Ending | null;
  rematchId: string | null;
  createdAt: Date;
  /** How far the site's clock was behind the real one when this was read. */
  downMs: number;
}

export interface PlayedMove {
  number: number;
  seat: number;
  movesSeen: number;
  move: unknown;
  aftermath: Pick<Match, 'revision' | 'manners'> & { films: Film[] };
}

export function isPerson({ computer }: Seat): boolean {
  return computer === null;
}

export function seatOf(match: Match, token: string): Seat {
  const seat = match.seats.find((one) => holds(one, token));
  if (!seat) throw new Failure(403, 'This seat_token holds no seat in this match');
  return seat;
}

export function mannerOf({ manners }: Match, { seat }: Pick<Seat, 'seat'>): Manner {
  return at(manners, seat);
}

export function withManner(match: Match, seat: number, changes: Partial<Manner>): Match {
  return {
    ...match,
    manners: match.manners.with(seat, { ...at(match.manners, seat), ...changes }),
  };
}

export function dealOf({
  game,
  size,
  level,
  options,
  secret,
}: Pick<Match, 'game' | 'secret' | keyof MatchSetup>): Deal {
  return { slug: game.slug, secret, setup: { seats: size, level, options } };
}

export function turnOf(match: Match, { seat }: Seat): Turn {
  const { rulesVersion, state } = match.position;
  return { ...dealOf(match), rulesVersion, state, number: match.moveCount, seat };
}
