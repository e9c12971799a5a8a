/** Finding events, and their shapes on the wire. */
import {
  coverPath,
  type EventGame,
  eventGamePath,
  type EventPrize,
  type EventSummary,
  type ResponseOf,
} from '@playloft/contracts';
import { t } from '../../../messages';
import type { Event, Prisma, Transaction } from '../../../platform/database/client';
import { notFound } from '../../../platform/failure';
import type { Services } from '../../../services';
import { LISTED, toTile } from '../../games/catalogue/games';
import { courseOnShow } from '../runs/first-tries';
import { rulesOf } from './terms';

export const WHOLE = {
  game: true,
  prizes: { orderBy: { rank: 'asc' }, include: { award: { include: { player: true } } } },
} satisfies Prisma.EventInclude;

export type WholeEvent = Prisma.EventGetPayload<{ include: typeof WHOLE }>;

export function liveAt(now: Date): Prisma.EventWhereInput {
  return { startsAt: { lte: now }, endsAt: { gt: now }, game: LISTED };
}

/** The clock decides all but the last step, so an event starts and ends on time with no job. */
export function statusOf({ startsAt, endsAt, finalAt }: Event, now: Date): EventSummary['status'] {
  if (finalAt) return 'final';
  if (now < startsAt) return 'upcoming';
  return now < endsAt ? 'live' : 'provisional';
}

/** The event with this id. Without one: the live event, else the next, else the last. */
export async function getEvent(
  { db, clock }: Services,
  id: number | undefined,
): Promise<WholeEvent> {
  const first = (
    where: Prisma.EventWhereInput,
    orderBy: Prisma.EventOrderByWithRelationInput = {},
  ): Promise<WholeEvent | null> => db.event.findFirst({ where, orderBy, include: WHOLE });

  const event = id
    ? await first({ id })
    : ((await first({ endsAt: { gt: clock.now() } }, { startsAt: 'asc' })) ??
      (await first({}, { endsAt: 'desc' })));
  if (!event)
    throw notFound(
      id ? t('There is no event {id}', { id: String(id) }) : t('There has been no event yet'),
    );
  return event;
}

/**
 * Runs share this lock and staff take it alone, so a table never changes while it is being made
 * final. It comes before any player's lock.
 */
export async function lockEvent(
  tx: Transaction,
  id: number,
  mode: 'shared' | 'alone',
): Promise<Event> {
  if (mode === 'shared') await tx.$executeRaw`SELECT FROM events WHERE id = ${id} FOR SHARE`;
  else await tx.$executeRaw`SELECT FROM events WHERE id = ${id} FOR NO KEY UPDATE`;
  const event = await tx.event.findUnique({ where: { id } });
  if (!event) throw notFound(t('There is no event {id}', { id: String(id) }));
  return event;
}

export function toSummary(event: Omit<WholeEvent, 'prizes'>, now: Date): EventSummary {
  const status = statusOf(event, now);
  return {
    event_id: event.id,
    title: event.title,
    description: event.description,
    rules: rulesOf(event),
    status,
    starts_at: event.startsAt.toISOString(),
    ends_at: event.endsAt.toISOString(),
    ended_by_update: event.endedByUpdate,
    ...courseOnShow(event, event.firstTryOnly),
    ...(status !== 'live' && { seed: status === 'upcoming' ? null : event.seed }),
    banner: { id: event.id, src: coverPath(event.game.image, 'wide'), alt: event.title },
  };
}

export function toEventGame({ id, game }: Omit<WholeEvent, 'prizes'>, now: Date): EventGame {
  return { ...toTile(game, now), navigate: eventGamePath(game.slug), event_id: id, isEvent: true };
}

export function toPrizes({ prizes }: WholeEvent): EventPrize[] {
  return prizes.map(({ eventId, rank, coins, item, award }) => ({
    event_id: eventId,
    rank,
    coins,
    item,
    winner: award && {
      user_name: award.player.name,
      avatar: award.player.avatar,
      score: award.score,
    },
  }));
}

export async function activeEvents({
  db,
  clock,
}: Services): Promise<ResponseOf<'games/get_active_events'>> {
  const now = clock.now();
  const events = await db.event.findMany({
    where: liveAt(now),
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    include: WHOLE,
  });
  return {
    event_details: events.map((event) => toSummary(event, now)),
    game_details: events.map((event) => toEventGame(event, now)),
    event_prize_details: events.flatMap(toPrizes),
  };
}
