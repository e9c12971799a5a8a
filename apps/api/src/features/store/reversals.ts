/** Refunds and disputes. A paid order's status follows from all that has befallen its payment. */
import type { OrderStatus, Reversal, Transaction } from '../../platform/database/client';

/** Takes the payment's lock, so that a refund and the news of the payment cannot miss each other. */
export async function statusOfPayment(
  tx: Transaction,
  paymentIntent: string,
): Promise<OrderStatus> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${paymentIntent}))`;
  const reversals = await tx.reversal.findMany({ where: { paymentIntent } });
  const subjectsOf = (kind: Reversal['kind']): string[] =>
    reversals.filter((reversal) => reversal.kind === kind).map(({ subject }) => subject);

  if (subjectsOf('refunded').length > 0) return 'refunded';
  if (subjectsOf('dispute_lost').length > 0) return 'charged_back';
  const dropped = subjectsOf('dispute_dropped');
  return subjectsOf('dispute_opened').every((id) => dropped.includes(id)) ? 'paid' : 'disputed';
}

/** Safe to repeat, and safe before the order is known to be paid. */
export async function noteReversal(tx: Transaction, reversal: Reversal): Promise<void> {
  const { paymentIntent } = reversal;
  await tx.reversal.createMany({ data: reversal, skipDuplicates: true });
  const status = await statusOfPayment(tx, paymentIntent);
  await tx.order.updateMany({ where: { paymentIntent }, data: { status } });
}
