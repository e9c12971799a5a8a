/** A match on the wire. Nothing but this file decides what a seat or an onlooker is sent. */
import type { Match as WireMatch, MatchSeat, MatchSummary, MatchTurn } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { refusal } from '../../../platform/failure';
import type { Position } from '../../../platform/referees';
import type { Services } from '../../../services';
import { toTile } from '../../games/catalogue/games';
import { isViewer, toPerson, type Viewer } from '../rooms/people';
import type { Change } from './change';
import { mustBeHeard } from './clocks';
import { isPerson, mannerOf, type Match, type PlayedMove, type Seat, seatOf } from './match';
import { ratedPlayersOf } from './ratings';
import { findMoves } from './store';

/** A client that is further behind than this is shown where the match stands, and not how. */
const MOST_TURNS = 30;

export interface Look {
  seat_token?: string | undefined;
  after?: number | undefined;
}

function toSeat(match: Match, seat: Seat, viewer: Viewer): MatchSeat {
  const { leftMs, turn, goneMs, offersDraw, wantsRematch, emote } = mannerOf(match, seat);
  const instantOf = (siteMs: number): string => new Date(siteMs + match.downMs).toISOString();
  return {
    ...toPerson(seat, viewer),
    ...(seat.token === null && { avatar: null, is_guest: false }),
    seat: seat.seat,
    computer: seat.computer,
    left: seat.departure,
    rating: seat.rating,
    rating_change: seat.ratingChange,
    left_ms: leftMs,
    flag_at: turn && isPerson(seat) ? instantOf(turn.sinceMs + leftMs) : null,
    gone_at: mustBeHeard(match, seat) ? instantOf(goneMs) : null,
    offers_draw: offersDraw,
    wants_rematch: wantsRematch,
    emote: emote && { name: emote.name, at: instantOf(emote.atMs) },
  };
}

export function toSummary(match: Match, viewer: Viewer, now: Date): MatchSummary {
  const { status, origin, clock, size, ending } = match;
  const places = match.seats.flatMap(({ place }) => place ?? []);
  return {
    match_id: match.id,
    game: toTile(match.game, now),
    status,
    origin,
    clock,
    size,
    seats: match.seats.map((seat) => toSeat(match, seat, viewer)),
    moves: match.moveCount,
    to_move: status === 'playing' ? match.position.toMove : [],
    places: places.length > 0 ? places : null,
    ending,
    created_at: match.createdAt.toISOString(),
  };
}

/** Lists by viewer end with the onlooker's, and one for all is its own last. */
function forViewer<Item>(list: Item[], seat: number | null): Item {
  return at(list, Math.min(seat ?? Infinity, list.length - 1));
}

export function seenIn({ seen, state }: Position, seat: number | null): unknown {
  return seen ? forViewer(seen, seat) : JSON.parse(state);
}

function toTurn({ number, seat, aftermath }: PlayedMove, viewer: number | null): MatchTurn {
  return { number, seat, film: forViewer(aftermath.films, viewer) };
}

function isWatchable(match: Match): boolean {
  const hasSecretsAtStake = match.position.seen !== null && ratedPlayersOf(match).length > 0;
  return match.status === 'over' || !hasSecretsAtStake;
}

/** The seat whose eyes a request has, or null for an onlooker's. */
export function eyesOf(match: Match, { seat_token }: Look, playerId?: string): number | null {
  if (seat_token) return seatOf(match, seat_token).seat;
  const isSeated = match.seats.some((seat) => isViewer(seat, { tokens: [], playerId }));
  if (isSeated || isWatchable(match)) return null;
  throw refusal(t('A rated match with hidden cards can be watched only once it is over'));
}

async function movesSince(
  { db }: Services,
  { next: { id, moveCount }, move }: Change,
  after = moveCount,
): Promise<PlayedMove[]> {
  if (after >= moveCount || after < moveCount - MOST_TURNS) return [];
  return move?.number === after ? [move] : findMoves(db, id, after, moveCount);
}

export async function toWire(
  services: Services & { player?: { id: string } },
  change: Change,
  look: Look,
): Promise<WireMatch> {
  const match = change.next;
  const { position, status } = match;
  const playerId = services.player?.id;
  const seat = eyesOf(match, look, playerId);
  const isDealt = match.seats.length === match.size;
  const isPlaying = seat !== null && status === 'playing' && isPerson(at(match.seats, seat));
  const moves = await movesSince(services, change, look.after);
  return {
    ...toSummary(match, { tokens: [look.seat_token], playerId }, services.clock.now()),
    revision: match.revision,
    code: match.code,
    level: match.level,
    options: match.options,
    rules_version: position.rulesVersion,
    hides_nothing: position.seen === null,
    seat,
    seen: isDealt ? seenIn(position, seat) : null,
    legal: position.legal && (isPlaying ? at(position.legal, seat) : []),
    turns: moves.map((move) => toTurn(move, seat)),
    rematch_id: match.rematchId,
  };
}
