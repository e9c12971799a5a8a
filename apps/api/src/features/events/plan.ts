/** Announcing an event. */
import { randomInt } from 'node:crypto';
import { checkSetup, isLocalSetup, MAX_SEED } from '@playloft/engine/rules';
import * as z from 'zod';
import { metaOf } from '../../platform/arcade';
import type { Event, Transaction } from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import type { Services } from '../../services';
import { getGame } from '../catalogue/games';
import { audit, type Mandate } from '../staff/audit';

const MAX_PRIZES = 100;

const USUAL_RULES = [
  'Everyone plays the same course. Try as often as you like: your best run counts.',
  'A run must reach us before the end, and must be played in one go, without a long pause.',
  'A tie goes to whoever set the score first.',
  'The best runs are reviewed before the results are final. Prizes need a confirmed email address.',
];

const time = z.iso
  .datetime({ offset: true, error: 'must be a time with its zone, such as 2030-06-01T18:00:00Z' })
  .transform((text) => new Date(text));

const prize = z
  .strictObject({
    coins: z.int().min(0).max(1_000_000).default(0),
    item: z.string().min(1).max(200).nullable().default(null),
  })
  .refine(({ coins, item }) => coins > 0 || item, 'a prize needs coins or an item');

export const eventPlan = z.strictObject({
  title: z.string().min(1).max(100),
  description: z.string().min(1).max(1000),
  rules: z.array(z.string().max(500)).max(20).default(USUAL_RULES),
  game: z.string(),
  level: z.int().default(1),
  options: z.record(z.string(), z.string()).default({}),
  starts_at: time.optional(),
  ends_at: time,
  review_hours: z.int().min(0).max(720).default(48),
  /** From first place down. */
  prizes: z.array(prize).max(MAX_PRIZES),
});

export type EventPlan = z.output<typeof eventPlan>;

export async function createEvent(
  services: Services,
  tx: Transaction,
  mandate: Mandate,
  plan: EventPlan,
): Promise<Event> {
  const now = services.clock.now();
  const { title, description, rules, starts_at: startsAt = now, ends_at: endsAt } = plan;
  if (endsAt <= startsAt || endsAt <= now)
    throw refusal('ends_at must be in the future, and after starts_at');

  const game = await getGame(tx, plan.game);
  if (game.categories.includes('Casino')) throw refusal('A casino game cannot have prizes');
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
      seed: randomInt(MAX_SEED),
      startsAt,
      endsAt,
      reviewHours: plan.review_hours,
      prizes: { create: plan.prizes.map((prize, index) => ({ ...prize, rank: index + 1 })) },
    },
  });
  await audit(services, tx, { ...mandate, action: 'create', subject: `event ${event.id}` });
  return event;
}
