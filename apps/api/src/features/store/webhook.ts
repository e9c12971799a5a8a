/** Stripe's news of payments. It is heard whatever the store's flag, since old orders live on. */
import { API_BASE, type Envelope, SUCCESS } from '@playloft/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Stripe } from 'stripe';
import { Failure, switchedOff } from '../../platform/failure';
import type { Services } from '../../services';
import { hear } from './news';
import { stripeOf } from './stripe';

export const WEBHOOK_PATH = `${API_BASE}shop/stripe_webhook`;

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
