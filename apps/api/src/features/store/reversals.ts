/** Refunds and disputes. A paid order's status follows from all that has befallen its payment. */
import type { OrderStatus, Reversal, Transaction } from '../../platform/database/client';
import { queueMail } from '../../platform/mail/outbox';
import type { Services } from '../../services';
import { failedRefundLetter, refundLetter } from './letters';
import { WITH_ITEMS } from './orders';

/** The news of a refunded charge names no refund, so only its time ties it to a failure. */
function undoes(failure: Reversal, refund: Reversal): boolean {
  return (
    failure.subject === refund.subject || Number(failure.happenedAt) >= Number(refund.happenedAt)
  );
}

function statusAfter(reversals: Reversal[]): OrderStatus {
  const ofKind = (kind: Reversal['kind']): Reversal[] =>
    reversals.filter((reversal) => reversal.kind === kind);
  const hasAny = (kind: Reversal['kind'], ...endedBy: Reversal['kind'][]): boolean =>
    ofKind(kind).some(
      ({ subject }) => !endedBy.flatMap(ofKind).some((end) => end.subject === subject),
    );

  const failures = ofKind('refund_failed');
  if (ofKind('refunded').some((refund) => !failures.some((failure) => undoes(failure, refund))))
    return 'refunded';
  if (hasAny('dispute_lost', 'funds_reinstated')) return 'charged_back';
  return hasAny('dispute_opened', 'dispute_dropped', 'funds_reinstated') ? 'disputed' : 'paid';
}

/** Takes the payment's lock, so that a refund and the news of the payment cannot miss each other. */
export async function statusOfPayment(
  tx: Transaction,
  paymentIntent: string,
): Promise<OrderStatus> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${paymentIntent}))`;
  return statusAfter(await tx.reversal.findMany({ where: { paymentIntent } }));
}

/** Safe to repeat, in any order, and before the order is known to be paid. */
export async function noteReversal(
  services: Services,
  tx: Transaction,
  { paymentIntent, subject, kind, happenedAt }: Reversal,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO reversals (payment_intent, subject, kind, happened_at)
    VALUES (${paymentIntent}, ${subject}, ${kind}::"ReversalKind", ${happenedAt})
    ON CONFLICT (payment_intent, subject, kind)
    DO UPDATE SET happened_at = greatest(reversals.happened_at, excluded.happened_at)`;
  const status = await statusOfPayment(tx, paymentIntent);
  const include = { ...WITH_ITEMS, player: true };
  const order = await tx.order.findUnique({ where: { paymentIntent }, include });
  if (!order || order.status === status) return;
  await tx.order.update({ where: { id: order.id }, data: { status } });

  const { config } = services;
  const { email: buyer, language } = order.player ?? {};
  if (status === 'refunded' && buyer)
    await queueMail(services, tx, { ...refundLetter(services, buyer, order), language });
  if (order.status === 'refunded') await queueMail(services, tx, failedRefundLetter(config, order));
}

/** The time to give a refund that was made just now, whatever Stripe's clock said of earlier ones. */
export async function afterAllFailures(tx: Transaction, paymentIntent: string): Promise<Date> {
  const where = { paymentIntent, kind: 'refund_failed' } as const;
  const { _max } = await tx.reversal.aggregate({ where, _max: { happenedAt: true } });
  return new Date(Number(_max.happenedAt) + 1);
}

/** Payments that paid for nothing, and that nobody has yet returned. */
export async function strayPayments(db: Transaction, since: Date): Promise<string[]> {
  const where = { kind: 'unmatched', happenedAt: { gt: since } } as const;
  const strays = await db.reversal.findMany({ where });
  const ids = [...new Set(strays.map(({ paymentIntent }) => paymentIntent))];
  const reversals = await db.reversal.findMany({ where: { paymentIntent: { in: ids } } });
  return ids.filter(
    (id) => statusAfter(reversals.filter(({ paymentIntent }) => paymentIntent === id)) === 'paid',
  );
}
