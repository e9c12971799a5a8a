/** Making a match, and its waiting room. */
import { randomBytes, randomUUID } from 'node:crypto';
import {
  type CheckedRequestOf,
  type Match as WireMatch,
  matchPath,
  type Seating,
} from '@playloft/contracts';
import { checkSetup, range, type Strength } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import type { MatchOrigin } from '../../../platform/database/client';
import { Failure, refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import type { Card } from '../../games/catalogue/games';
import { checkSuitable, countOpening, freeCode, getRoomGame } from '../rooms/doors';
import { type Member, newMember } from '../rooms/people';
import { type HallContext, mayMeet } from '../rooms/plugins';
import { changeMatch } from './change';
import { freshManner } from './clocks';
import { startIfFull, withoutSeat, withSeat } from './course';
import { dealOf, isPerson, type Match, type MatchSetup, type Seat, seatOf } from './match';
import { FIRST_RATING } from './ratings';
import { insertMatch } from './store';
import { toWire } from './view';

const SECRET_BYTES = 32;
export const COMPUTER: Member = { token: null, playerId: null, player: null, nickname: 'Computer' };

type Wishes = Pick<CheckedRequestOf<'matches/create'>, 'seats' | 'level' | 'options' | 'clock'>;

export function checkWishes({ arcade }: Services, game: Card, wishes: Wishes): MatchSetup {
  const meta = metaOf(arcade, game.slug);
  if (!meta.seats)
    throw refusal(t('{game} has no matches. Try a race instead.', { game: game.name }));
  const { least, most, level } = meta.seats;
  const { seats: size = least, clock = 'relaxed' } = wishes;
  if (size < least || size > most) {
    const offered = least === most ? least : `${least} to ${most}`;
    throw new Failure(400, `${game.name} has ${offered} seats`);
  }
  const check = checkSetup(meta, { level: wishes.level ?? level, options: wishes.options });
  if (!check.ok) throw new Failure(400, check.message);
  return { ...check.setup, size, clock };
}

/** The cards are dealt before anyone sits down, and shown to nobody until the start. */
async function dealt(
  { referees }: Services,
  game: Card,
  { size, level, options, clock }: MatchSetup,
): Promise<MatchSetup & Pick<Match, 'secret' | 'position' | 'manners'>> {
  const setup = { size, level, options, clock, secret: randomBytes(SECRET_BYTES).toString('hex') };
  const position = await referees.deal(dealOf({ game, ...setup }));
  return { ...setup, position, manners: range(size).map(() => freshManner(clock)) };
}

/** A match with empty seats, which is not stored yet. */
export async function draftMatch(
  services: Services,
  game: Card,
  setup: MatchSetup,
  origin: MatchOrigin,
): Promise<Match> {
  const { db, clock, uptime } = services;
  return {
    ...(await dealt(services, game, setup)),
    id: randomUUID(),
    code: await freeCode(db),
    game,
    origin,
    status: 'open',
    revision: 0,
    moveCount: 0,
    seats: [],
    ending: null,
    rematchId: null,
    createdAt: clock.now(),
    downMs: await uptime.downMs(),
  };
}

export function newSeat(member: Member, seat: number, computer: Strength | null = null): Seat {
  const { token, playerId, player, nickname } = member;
  const outcome = { departure: null, place: null, rating: null, ratingChange: null };
  return { token, playerId, player, nickname, seat, computer, ...outcome };
}

/** The caller, in the first seat that is empty. */
export async function callersSeat(
  context: HallContext,
  match: Match,
  nickname: string | undefined,
): Promise<Seat> {
  const { db, player } = context;
  const free = range(match.size).find((one) => match.seats.every(({ seat }) => seat !== one)) ?? 0;
  const seat = newSeat(newMember(context, nickname, match.seats), free);
  if (match.origin !== 'quick' || !player) return seat;
  const row = await db.rating.findFirst({ where: { playerId: player.id, gameId: match.game.id } });
  return { ...seat, rating: row?.rating ?? FIRST_RATING };
}

export function toSeating({ config }: Services, { id }: Match, seat: Seat): Seating {
  const { token, nickname } = seat;
  const url = config.PUBLIC_URL + matchPath(id);
  return { match_id: id, url, seat: seat.seat, seat_token: token ?? '', nickname };
}

export function draftedAtMs({ createdAt, downMs }: Match): number {
  return createdAt.getTime() - downMs;
}

export async function createMatch(
  request: CheckedRequestOf<'matches/create'>,
  context: HallContext,
): Promise<Seating> {
  const game = await getRoomGame(context, request.navigate);
  const setup = checkWishes(context, game, request);
  await countOpening(context);
  const draft = await draftMatch(context, game, setup, 'invitation');
  const seat = await callersSeat(context, draft, request.nickname);
  const match = withSeat(draft, seat, draftedAtMs(draft));
  await context.db.$transaction((tx) => insertMatch(tx, match));
  return toSeating(context, match, seat);
}

/** Undefined if there is no seat for the caller. An account that has one is given it again. */
export async function takeSeat(
  context: HallContext,
  matchId: string,
  { nickname, origin }: { nickname: string | undefined; origin: MatchOrigin },
): Promise<Seating | undefined> {
  const { db, player } = context;
  let seat: Seat | undefined;
  const { next } = await changeMatch(context, matchId, async (match, nowMs) => {
    seat = match.seats.find(({ playerId }) => playerId === player?.id);
    // A link leads nobody into a quick match, or friends could pick each other for a rating.
    if (seat || match.status !== 'open' || match.origin !== origin) return { next: match };
    checkSuitable(context, match.game);
    if (!(await mayMeet(context, db, player?.id, match.seats))) return { next: match };
    seat = await callersSeat(context, match, nickname);
    return { next: withSeat(match, seat, nowMs) };
  });
  return seat && toSeating(context, next, seat);
}

export async function joinMatch(
  { match_id, nickname }: CheckedRequestOf<'matches/join'>,
  context: HallContext,
): Promise<Seating> {
  const seating = await takeSeat(context, match_id, { nickname, origin: 'invitation' });
  if (!seating) throw refusal(t('This match is full'));
  return seating;
}

function checkOpen(match: Match, token: string): void {
  seatOf(match, token);
  if (match.status !== 'open') throw refusal(t('This match has already started'));
}

export async function setUpMatch(
  request: CheckedRequestOf<'matches/set_up'>,
  context: HallContext,
): Promise<WireMatch> {
  const change = await changeMatch(context, request.match_id, async (match, nowMs) => {
    checkOpen(match, request.seat_token);
    if (match.origin === 'quick') throw refusal(t('A quick match is played by the usual rules'));
    const { seats = match.size, level = match.level, clock = match.clock } = request;
    const options = { ...match.options, ...request.options };
    const setup = checkWishes(context, match.game, { seats, level, clock, options });
    const kept = match.seats.filter((seat) => seat.seat < setup.size || isPerson(seat));
    if (kept.some(({ seat }) => seat >= setup.size)) throw refusal(t('Someone is in that seat'));
    const changed = { ...match, ...(await dealt(context, match.game, setup)), seats: kept };
    return { next: startIfFull(changed, nowMs) };
  });
  return toWire(context, change, request);
}

export async function seatComputer(
  request: CheckedRequestOf<'matches/seat_computer'>,
  context: HallContext,
): Promise<WireMatch> {
  const { seat, strength } = request;
  const change = await changeMatch(context, request.match_id, (match, nowMs) => {
    checkOpen(match, request.seat_token);
    if (seat >= match.size) throw new Failure(400, `This match has ${match.size} seats`);
    if (match.seats.some((taken) => taken.seat === seat && isPerson(taken)))
      throw refusal(t('Someone is in that seat'));
    if (!strength) return { next: withoutSeat(match, seat) };
    return { next: withSeat(match, newSeat(COMPUTER, seat, strength), nowMs) };
  });
  return toWire(context, change, request);
}
