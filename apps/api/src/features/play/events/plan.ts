/** Announcing an event, and changing it while that is still fair. */
import type { CheckedRequestOf, EventPlan } from '@playloft/contracts';
import { eventPlan as declaredPlan } from '@playloft/contracts/schemas';
import { checkSetup, isLocalSetup } from '@playloft/engine/rules';
import { metaOf } from '../../../platform/arcade';
import {
  type Event,
  given,
  type Prisma,
  type Transaction,
} from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { getBuiltInGame, isCasino } from '../../games/catalogue/games';
import { drawSeed } from '../runs/issue';
import { audit, type Attribution } from '../../people/staff/audit';
import { moveEnd } from './ending';
import { lockEvent, statusOf } from './events';

/** In a file, an unknown field is a typing mistake. */
export const eventPlan = declaredPlan.strict();

function ranked(prizes: EventPlan['prizes']): Prisma.PrizeCreateWithoutEventInput[] {
  return prizes.map((prize, index) => ({ ...prize, rank: index + 1 }));
}

function checkTimes(startsAt: Date, endsAt: Date, now: Date): void {
  if (endsAt <= now) throw refusal('The end must be in the future');
  if (endsAt <= startsAt) throw refusal('The end must come after the start');
}

export async function createEvent(
  services: Services,
  tx: Transaction,
  attribution: Attribution,
  plan: EventPlan,
): Promise<Event> {
  const now = services.clock.now();
  const { title, description, rules = [] } = plan;
  const [startsAt, endsAt] = [new Date(plan.starts_at ?? now), new Date(plan.ends_at)];
  checkTimes(startsAt, endsAt, now);

  const game = await getBuiltInGame(tx, plan.game);
  if (isCasino(game)) throw refusal('A casino game cannot have prizes');
  const meta = metaOf(services.arcade, game.slug);
  const check = checkSetup(meta, plan);
  if (!check.ok) throw refusal(check.message);
  if (isLocalSetup(meta, check.setup)) throw refusal('A shared game cannot be ranked');

  const event = await tx.event.create({
    data: {
      title,
      description,
      rules,
      gameId: game.id,
      ...check.setup,
      seed: drawSeed(meta),
      rulesVersion: await services.arcade.rulesVersion(game.slug),
      firstTryOnly: !meta.fairness?.retries,
      tiesByTime: true,
      startsAt,
      endsAt,
      reviewHours: plan.review_hours,
      prizes: { create: ranked(plan.prizes) },
    },
  });
  await audit(services, tx, { ...attribution, action: 'create', subject: `event ${event.id}` });
  return event;
}

export async function editEvent(
  tx: Transaction,
  edit: CheckedRequestOf<'admin/edit_event'>,
  now: Date,
): Promise<void> {
  const { event_id: id, title, description, rules, prizes } = edit;
  const event = await lockEvent(tx, id, 'alone');
  const status = statusOf(event, now);
  const startsAt = new Date(edit.starts_at ?? event.startsAt);
  const endsAt = new Date(edit.ends_at ?? event.endsAt);

  if (status === 'upcoming') {
    checkTimes(startsAt, endsAt, now);
  } else if (status === 'live') {
    if (prizes || +startsAt !== +event.startsAt) {
      throw refusal('The start and the prizes of a live event cannot be changed');
    }
    if (endsAt <= now) {
      throw refusal('The end must be in the future. To stop the event today, use End now.');
    }
    await moveEnd(tx, event, endsAt);
  } else {
    throw refusal(`${event.title} has ended, and cannot be changed`);
  }

  const changes = given({
    title,
    description,
    rules,
    reviewHours: edit.review_hours,
    prizes: prizes && { deleteMany: {}, create: ranked(prizes) },
  });
  await tx.event.update({ where: { id }, data: { ...changes, startsAt, endsAt } });
}
