import type { EventDetails } from '@playloft/contracts';
import type { Context, Handlers } from '../../../platform/http/handler';
import { eventBoard } from '../boards/names';
import { boardPage } from '../boards/page';
import { standingOf } from '../boards/standing';
import { hasUsedFirstTry } from '../runs/first-tries';
import { claimPrize, toAward, WITH_PRIZE } from './awards';
import { findEntrant, join } from './entrants';
import {
  activeEvents,
  getEvent,
  toEventGame,
  toPrizes,
  toSummary,
  type WholeEvent,
} from './events';

const MAX_LISTED = 100;

async function partOf({ db, player }: Context, eventId: number): Promise<EventDetails['me']> {
  if (!player) return null;
  const entrant = await findEntrant(db, eventId, player.id);
  const standing = await standingOf(db, eventBoard(eventId), player.id);
  return {
    joined: entrant !== null,
    disqualified: entrant?.disqualified ?? false,
    tried: await hasUsedFirstTry(db, player.id, eventBoard(eventId)),
    best_run_id: standing?.runId ?? null,
  };
}

async function detailsOf(context: Context, event: WholeEvent): Promise<EventDetails> {
  const now = context.clock.now();
  return {
    ...toSummary(event, now),
    game: toEventGame(event, now),
    prizes: toPrizes(event),
    me: await partOf(context, event.id),
  };
}

export const eventHandlers = {
  'games/get_active_events': (_request, context) => activeEvents(context),

  async 'games/list_events'(_request, { db, clock }) {
    const now = clock.now();
    const events = await db.event.findMany({
      include: { game: true },
      orderBy: { endsAt: 'desc' },
      take: MAX_LISTED,
    });
    return {
      events: events.map((event) => ({ ...toSummary(event, now), game: toEventGame(event, now) })),
    };
  },

  'games/get_event': async ({ event_id }, context) =>
    detailsOf(context, await getEvent(context, event_id)),

  async 'games/join_event'({ event_id }, context) {
    const event = await getEvent(context, event_id);
    await join(context, event, context.player.id);
    return detailsOf(context, event);
  },

  async 'games/get_event_leaderboard'({ event_id, ...window }, context) {
    const event = await getEvent(context, event_id);
    return boardPage(context, eventBoard(event.id), window);
  },

  async 'games/get_my_prizes'(_request, { db, player }) {
    const where = { playerId: player.id };
    const awards = await db.award.findMany({
      where,
      include: WITH_PRIZE,
      orderBy: { eventId: 'desc' },
    });
    return { prizes: awards.map(toAward) };
  },

  async 'games/mark_prizes_seen'(_request, { db, player }) {
    await db.award.updateMany({ where: { playerId: player.id }, data: { seen: true } });
    return {};
  },

  'games/claim_prize': claimPrize,
} satisfies Partial<Handlers>;
