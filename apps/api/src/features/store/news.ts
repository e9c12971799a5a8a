/** What Stripe's events mean for orders, whether they came by webhook or were asked for. */
import type { Stripe } from 'stripe';
import { before, DAY_MS, SECOND_MS } from '../../platform/clock';
import type { ReversalKind } from '../../platform/database/client';
import type { Services } from '../../services';
import { noteReversal } from './reversals';
import { settle } from './settle';
import { askStripe, idOf } from './stripe';

const REVERSAL_EVENTS = [
  'charge.refunded',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.dispute.closed',
  'charge.dispute.funds_reinstated',
] as const;

type ReversalEvent = Extract<Stripe.Event, { type: (typeof REVERSAL_EVENTS)[number] }>;

/** As far back as Stripe keeps its events. */
const EVENTS_KEPT_MS = 30 * DAY_MS;

/** The card network either blocked the dispute, or resolved it by giving the money back. */
function kindOfPrevented(dispute: Stripe.Dispute): ReversalKind {
  const wasResolved = dispute.payment_method_details?.card?.case_type === 'resolution';
  const wasWithdrawn = dispute.balance_transactions.some(({ amount }) => amount < 0);
  return wasResolved || wasWithdrawn ? 'dispute_lost' : 'dispute_dropped';
}

function kindOf({ type, data }: ReversalEvent): ReversalKind | undefined {
  // A partial refund sends this event too, and leaves the buyer her download.
  if (type === 'charge.refunded') return data.object.refunded ? 'refunded' : undefined;
  if (type === 'refund.failed') return 'refund_failed';
  if (type === 'charge.dispute.funds_reinstated') return 'funds_reinstated';

  const dispute = data.object;
  if (dispute.status === 'prevented') return kindOfPrevented(dispute);
  if (dispute.status === 'lost') return 'dispute_lost';
  if (type === 'charge.dispute.closed') return 'dispute_dropped';
  return type === 'charge.dispute.created' ? 'dispute_opened' : undefined;
}

function isReversal(event: Stripe.Event): event is ReversalEvent {
  return REVERSAL_EVENTS.some((type) => type === event.type);
}

async function reverse(services: Services, event: ReversalEvent): Promise<void> {
  const { id: subject, payment_intent } = event.data.object;
  const [paymentIntent, kind] = [idOf(payment_intent), kindOf(event)];
  if (!paymentIntent || !kind) return;
  const reversal = {
    paymentIntent,
    subject,
    kind,
    happenedAt: new Date(event.created * SECOND_MS),
  };
  await services.db.$transaction((tx) => noteReversal(services, tx, reversal));
}

/** Safe to repeat, in any order. */
export async function hear(services: Services, event: Stripe.Event): Promise<void> {
  if (isReversal(event)) return reverse(services, event);
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.expired':
      return settle(services, event.data.object);
    case 'checkout.session.async_payment_failed':
      return settle(services, event.data.object, true);
  }
}

/** The job, for refunds and disputes whose webhook was lost, or never subscribed to. */
export async function catchUpWithReversals(services: Services): Promise<void> {
  if (!services.config.STRIPE_SECRET_KEY) return;
  const gte = Math.floor(before(services.clock.now(), EVENTS_KEPT_MS).getTime() / SECOND_MS);
  const events = await askStripe(services, 'Stripe’s events were not read', (stripe) =>
    stripe.events
      .list({ types: [...REVERSAL_EVENTS], created: { gte }, limit: 100 })
      .autoPagingToArray({ limit: 10_000 }),
  );
  // Newest first, so that no order passes through a state that it has already left.
  for (const event of events) await hear(services, event);
}
