import type { EventReview, ManagedEvent, ResponseOf } from '@playloft/contracts';
import type { Meta } from '@playloft/engine/rules';
import { metaOf } from '../../../platform/arcade';
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { LISTED, NOT_CASINO } from '../../games/catalogue/games';
import { audited, attributionOf } from '../../people/staff/audit';
import { markPaid } from './awards';
import { finalise } from './closing';
import { endEarly } from './ending';
import {
  getEvent,
  lockEvent,
  statusOf,
  toEventGame,
  toSummary,
  WHOLE,
  type WholeEvent,
} from './events';
import { createEvent, editEvent } from './plan';
import { disqualify, leadersForReview } from './review';

const MAX_LISTED = 100;

async function toManaged(
  { db, clock }: Pick<Services, 'clock'> & { db: Transaction },
  event: WholeEvent,
): Promise<ManagedEvent> {
  return {
    ...toSummary(event, clock.now()),
    game: toEventGame(event, clock.now()),
    review_hours: event.reviewHours,
    entrants: await db.entrant.count({ where: { eventId: event.id } }),
    prizes: event.prizes.map(({ rank, coins, item, award }) => ({
      rank,
      coins,
      item,
      award: award && {
        user_id: award.playerId,
        user_name: award.player.name,
        status: award.status,
        claim_details: award.claimDetails,
      },
    })),
  };
}

async function reviewOf(services: Services, eventId: number): Promise<EventReview> {
  const event = await getEvent(services, eventId);
  const leaders = await leadersForReview(services, eventId, event.prizes.length);
  const removed = await services.db.player.findMany({
    where: { entrances: { some: { eventId, disqualified: true } } },
    orderBy: { nameKey: 'asc' },
  });
  return {
    event: await toManaged(services, event),
    leaders: leaders.map(({ playerId, name, score, runId, twins, isSuspect }, index) => ({
      rank: index + 1,
      user_id: playerId,
      user_name: name,
      score,
      run_id: runId,
      twins,
      suspect: isSuspect,
    })),
    disqualified: removed.map(({ id, name }) => ({ user_id: id, user_name: name })),
  };
}

/** Choices that share the device between players cannot be ranked, and are left out. */
function toChoice(name: string, meta: Meta): ResponseOf<'admin/list_event_games'>['games'][number] {
  const options = Object.entries(meta.options).map(([key, option]) => ({
    name: key,
    label: option.label,
    default: option.default,
    choices: option.choices
      .filter(({ local }) => !local)
      .map(({ value, label }) => ({ value, label })),
  }));
  return {
    slug: meta.slug,
    name,
    first_try_only: !meta.fairness?.retries,
    levels: meta.levels?.length ?? 1,
    options,
  };
}

export const eventConsole = {
  async 'admin/list_events'(_request, context) {
    const events = await context.db.event.findMany({
      include: WHOLE,
      orderBy: { endsAt: 'desc' },
      take: MAX_LISTED,
    });
    return { events: await Promise.all(events.map((event) => toManaged(context, event))) };
  },

  async 'admin/list_event_games'(_request, { db, arcade }) {
    const where = { ...LISTED, ...NOT_CASINO, source: 'built_in' as const };
    const games = await db.game.findMany({ where, orderBy: { searchKey: 'asc' } });
    return { games: games.map(({ slug, name }) => toChoice(name, metaOf(arcade, slug))) };
  },

  async 'admin/create_event'(plan, context) {
    const { id } = await context.db.$transaction((tx) =>
      createEvent(context, tx, attributionOf(context), plan),
    );
    return toManaged(context, await getEvent(context, id));
  },

  async 'admin/edit_event'({ was, ...edit }, context) {
    const id = edit.event_id;
    const read = async (tx: Transaction): Promise<ManagedEvent> =>
      toManaged(
        { ...context, db: tx },
        await tx.event.findUniqueOrThrow({ where: { id }, include: WHOLE }),
      );
    await audited(context, { action: 'edit', subject: `event ${id}`, was, read }, (tx) =>
      editEvent(tx, edit, context.clock.now()),
    );
    return toManaged(context, await getEvent(context, edit.event_id));
  },

  async 'admin/end_event'({ event_id }, context) {
    await endEarly(context, attributionOf(context), event_id);
    return toManaged(context, await getEvent(context, event_id));
  },

  async 'admin/delete_event'({ event_id: id }, context) {
    await audited(context, { action: 'call off', subject: `event ${id}` }, async (tx) => {
      const event = await lockEvent(tx, id, 'alone');
      if (statusOf(event, context.clock.now()) !== 'upcoming') {
        throw refusal(`${event.title} has begun, so it can only be ended early`);
      }
      await tx.event.delete({ where: { id } });
    });
    return {};
  },

  'admin/review_event': ({ event_id }, context) => reviewOf(context, event_id),

  async 'admin/disqualify'({ event_id, user_id, reason }, context) {
    await disqualify(context, attributionOf(context, reason), event_id, user_id);
    return reviewOf(context, event_id);
  },

  async 'admin/finalise_event'({ event_id }, context) {
    await finalise(context, attributionOf(context), event_id);
    return reviewOf(context, event_id);
  },

  async 'admin/mark_prize_paid'({ event_id, rank }, context) {
    await markPaid(context, attributionOf(context), event_id, rank);
    return reviewOf(context, event_id);
  },
} satisfies Partial<Handlers>;
