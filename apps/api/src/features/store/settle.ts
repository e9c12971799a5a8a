/** Brings an order into line with its checkout. The webhook, the return page and a job all end here. */
import { MESSAGES } from '@playloft/contracts';
import type { Stripe } from 'stripe';
import { before, DAY_MS, MINUTE_MS } from '../../platform/clock';
import type { Order, OrderStatus, Transaction } from '../../platform/database/client';
import { Failure } from '../../platform/failure';
import { queueMail } from '../../platform/mail/outbox';
import type { Services } from '../../services';
import { receiptLetter, strayPaymentLetter } from './letters';
import { type WholeOrder, WITH_ITEMS } from './orders';
import { statusOfPayment } from './reversals';
import { askStripe, idOf } from './stripe';
import { mayTest } from './test-mode';

type Checkout = Stripe.Checkout.Session;

const WEBHOOK_GRACE_MS = 2 * MINUTE_MS;
const UNPAID_KEPT_DAYS = 90;

/** Moves an order that still awaits its money. False if it had already moved on. */
async function leaveUnpaid(db: Transaction, id: string, status: OrderStatus): Promise<boolean> {
  const { count } = await db.order.updateMany({
    where: { id, status: { in: ['open', 'processing'] } },
    data: { status },
  });
  return count > 0;
}

/** The operator hears once of each payment that pays for nothing. */
async function reportStray(
  services: Services,
  tx: Transaction,
  { id, payment_intent }: Checkout,
  cause: string,
): Promise<void> {
  const data = {
    paymentIntent: idOf(payment_intent) ?? id,
    subject: id,
    kind: 'unmatched' as const,
    happenedAt: services.clock.now(),
  };
  const { count } = await tx.reversal.createMany({ data, skipDuplicates: true });
  if (count > 0) await queueMail(services, tx, strayPaymentLetter(services.config, id, cause));
}

async function fulfil(
  services: Services,
  tx: Transaction,
  order: WholeOrder,
  checkout: Checkout,
): Promise<void> {
  if (order.paidAt) return;
  const paymentIntent = idOf(checkout.payment_intent);
  const isAsOrdered =
    checkout.amount_total === order.totalMinor &&
    checkout.currency === order.currency.toLowerCase();
  if (!isAsOrdered || !paymentIntent) {
    await leaveUnpaid(tx, order.id, 'failed');
    const cause = `Stripe reports another amount or currency than that of order ${order.id}`;
    return reportStray(services, tx, checkout, cause);
  }
  const isTest = !checkout.livemode;
  if (isTest && !(await mayTest(services.config, tx, order.playerId))) {
    await leaveUnpaid(tx, order.id, 'failed');
    return;
  }

  const status = await statusOfPayment(tx, paymentIntent);
  const [claimed] = await tx.order.updateManyAndReturn({
    where: { id: order.id, paidAt: null },
    data: { status, paymentIntent, isTest, paidAt: services.clock.now() },
    include: { player: true },
  });
  if (!claimed?.player) return;

  const productId = { in: order.items.map((item) => item.productId) };
  await tx.cartItem.deleteMany({ where: { playerId: claimed.player.id, productId } });
  const to = claimed.player.email ?? checkout.customer_details?.email;
  if (to && status !== 'refunded') {
    await queueMail(services, tx, {
      ...receiptLetter(services, to, order),
      language: claimed.player.language,
    });
  }
}

/** A slow payment that bounced leaves its checkout complete, and its payment wanting a method. */
function hasBounced({ payment_intent: payment }: Checkout): boolean {
  const status = typeof payment === 'object' ? payment?.status : undefined;
  return status === 'requires_payment_method' || status === 'canceled';
}

/** Safe to repeat, at once or in any order. */
export async function settle(
  services: Services,
  checkout: Checkout,
  bounced = hasBounced(checkout),
): Promise<void> {
  const { db } = services;
  const where = { checkoutId: checkout.id };
  const order = await db.order.findUnique({ where, include: WITH_ITEMS });
  const isPaid = checkout.payment_status === 'paid';
  if (!order) {
    const cause = 'Stripe reports a payment for which this site has no order';
    if (isPaid) await db.$transaction((tx) => reportStray(services, tx, checkout, cause));
  } else if (isPaid) {
    await db.$transaction((tx) => fulfil(services, tx, order, checkout));
  } else if (checkout.status === 'expired') {
    await leaveUnpaid(db, order.id, 'expired');
  } else if (checkout.status === 'complete') {
    await leaveUnpaid(db, order.id, bounced ? 'failed' : 'processing');
  }
}

/** Asks Stripe about an order, and settles it by the answer. */
export async function catchUp(services: Services, order: Order, headline: string): Promise<void> {
  const { checkoutId } = order;
  if (!checkoutId) return;
  const checkout = await askStripe(services, headline, (stripe) =>
    stripe.checkout.sessions.retrieve(checkoutId, { expand: ['payment_intent'] }).catch((error) => {
      // As after a change from test keys to live ones.
      if (Object(error).code === 'resource_missing') return undefined;
      throw error;
    }),
  );
  await (checkout ? settle(services, checkout) : leaveUnpaid(services.db, order.id, 'expired'));
}

/** The job, for orders whose webhook never came. */
export async function settleOrders(services: Services): Promise<void> {
  const { db, config, clock } = services;
  const now = clock.now();
  await db.order.updateMany({
    where: { status: 'open', checkoutId: null, expiresAt: { lt: now } },
    data: { status: 'expired' },
  });
  if (!config.STRIPE_SECRET_KEY) return;
  const createdAt = { lt: before(now, WEBHOOK_GRACE_MS) };
  const waiting = await db.order.findMany({
    where: { status: { in: ['open', 'processing'] }, createdAt },
  });
  for (const order of waiting) {
    // A failure at Stripe has been logged, and the next round tries again.
    await catchUp(services, order, MESSAGES.captureFailed).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
    });
  }
}

export async function expireUnpaidOrders({ db, clock }: Services): Promise<void> {
  const createdAt = { lt: before(clock.now(), UNPAID_KEPT_DAYS * DAY_MS) };
  await db.order.deleteMany({ where: { status: { in: ['expired', 'failed'] }, createdAt } });
}
