/** Stripe's news of payments. It is heard whatever the store's flag, since old orders live on. */
import { API_BASE, type Envelope, SUCCESS } from '@playloft/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Stripe } from 'stripe';
import type { ReversalKind } from '../../platform/database/client';
import { Failure, switchedOff } from '../../platform/failure';
import type { Services } from '../../services';
import { noteReversal } from './reversals';
import { settle } from './settle';
import { idOf, stripeOf } from './stripe';

export const WEBHOOK_PATH = `${API_BASE}shop/stripe_webhook`;

async function reverse(
  { db }: Services,
  { id, payment_intent }: Stripe.Charge | Stripe.Dispute,
  kind: ReversalKind,
): Promise<void> {
  const paymentIntent = idOf(payment_intent);
  if (!paymentIntent) return;
  await db.$transaction((tx) => noteReversal(tx, { paymentIntent, subject: id, kind }));
}

async function hear(services: Services, event: Stripe.Event): Promise<void> {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.expired':
      return settle(services, event.data.object);
    case 'checkout.session.async_payment_failed':
      return settle(services, event.data.object, true);
    case 'charge.refunded':
      // A partial refund sends this event too, and leaves the buyer her download.
      if (event.data.object.refunded) await reverse(services, event.data.object, 'refunded');
      return;
    case 'charge.dispute.created':
      return reverse(services, event.data.object, 'dispute_opened');
    case 'charge.dispute.closed': {
      const isLost = event.data.object.status === 'lost';
      return reverse(services, event.data.object, isLost ? 'dispute_lost' : 'dispute_dropped');
    }
  }
}

async function signedEvent(
  { config, clock }: Services,
  { body, headers }: FastifyRequest<{ Body: Buffer }>,
): Promise<Stripe.Event> {
  const secret = config.STRIPE_WEBHOOK_SECRET;
  if (!secret || !config.STRIPE_SECRET_KEY) throw switchedOff();
  const { webhooks } = await stripeOf(config);
  const signature = headers['stripe-signature'] ?? '';
  const nowMs = clock.now().getTime();
  try {
    const { DEFAULT_TOLERANCE } = webhooks;
    return webhooks.constructEvent(body, signature, secret, DEFAULT_TOLERANCE, undefined, nowMs);
  } catch {
    throw new Failure(400, 'The Stripe-Signature is missing, wrong or over five minutes old');
  }
}

export async function webhookRoutes(app: FastifyInstance, services: Services): Promise<void> {
  // The signature covers the very bytes that were sent.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.post<{ Body: Buffer }>(WEBHOOK_PATH, async (request): Promise<Envelope<object>> => {
    await hear(services, await signedEvent(services, request));
    return { responseCode: SUCCESS, responseMessage: 'Success', responseBody: {} };
  });
}
