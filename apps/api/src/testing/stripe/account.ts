/** What the stand-in remembers, in the shapes that the `stripe` package declares. */
import { randomUUID } from 'node:crypto';
import { Stripe } from 'stripe';
import { type Clock, SECOND_MS } from '../../platform/clock';

export interface Checkout {
  id: string;
  object: 'checkout.session';
  url: string | null;
  status: 'open' | 'complete' | 'expired';
  payment_status: 'paid' | 'unpaid';
  payment_intent: string | null;
  livemode: boolean;
  amount_total: number;
  currency: string;
  success_url: string;
  cancel_url: string;
  expires_at: number;
}

export interface Sale {
  checkout: Checkout;
  lines: { name: string; amount: number }[];
  paymentStatus?: 'processing' | 'succeeded' | 'requires_payment_method';
  /** Of the refund that stands. */
  refundId?: string;
}

export interface Account {
  clock: Clock;
  sales: Map<string, Sale>;
  /** All that were emitted, oldest first. */
  events: { type: string; created: number }[];
  /** Without it, webhooks are lost. */
  webhookUrl?: string;
  /** Every request is then answered with a 500. */
  isDown?: boolean;
}

export const SECRET_KEY = 'sk_test_stand_in';
/** The stand-in takes this too, and then marks its payments as real ones. */
export const LIVE_KEY = 'sk_live_stand_in';
export const WEBHOOK_SECRET = 'whsec_stand_in';

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`;
}

export function secondsOn(clock: Clock): number {
  return Math.floor(clock.now().getTime() / SECOND_MS);
}

/** Sends a signed event, and gives the HTTP status of its answer, or 0 if it was lost. */
export async function emit(
  { clock, events, webhookUrl }: Account,
  type: Stripe.Event.Type,
  object: object,
  { secret = WEBHOOK_SECRET, timestamp = secondsOn(clock) } = {},
): Promise<number> {
  const event = { id: newId('evt'), object: 'event', type, created: timestamp, data: { object } };
  events.push(structuredClone(event));
  if (!webhookUrl) return 0;
  const payload = JSON.stringify(event, null, 2);
  const headers = {
    'content-type': 'application/json; charset=utf-8',
    'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp }),
  };
  return fetch(webhookUrl, { method: 'POST', headers, body: payload }).then(
    ({ status }) => status,
    () => 0,
  );
}

export async function expire(account: Account, { checkout }: Sale): Promise<void> {
  Object.assign(checkout, { status: 'expired', url: null });
  await emit(account, 'checkout.session.expired', checkout);
}

/** The bank sends the money back, and the payment can be refunded again. */
export async function failRefund(account: Account, sale: Sale): Promise<void> {
  const refund = { id: sale.refundId, payment_intent: sale.checkout.payment_intent };
  sale.refundId = undefined;
  await emit(account, 'refund.failed', { ...refund, status: 'failed' });
}

export async function findSale(account: Account, id: string): Promise<Sale | undefined> {
  const sale = account.sales.get(id);
  const isOverdue =
    sale?.checkout.status === 'open' && sale.checkout.expires_at <= secondsOn(account.clock);
  if (isOverdue) await expire(account, sale);
  return sale;
}

/** A card pays at once. A bank debit completes the checkout, and leaves it unpaid for days. */
export async function pay(account: Account, sale: Sale, method: 'card' | 'debit'): Promise<void> {
  sale.paymentStatus = method === 'card' ? 'succeeded' : 'processing';
  Object.assign(sale.checkout, {
    status: 'complete',
    url: null,
    payment_status: method === 'card' ? 'paid' : 'unpaid',
    payment_intent: newId('pi'),
  });
  await emit(account, 'checkout.session.completed', sale.checkout);
}
