import type { Stripe } from 'stripe';
import { SECOND_MS } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Failure, messageOf } from '../../platform/failure';
import type { Services } from '../../services';

const clients = new WeakMap<Config, Stripe>();

/** Loaded on first use, since most sites sell nothing. */
export async function stripeOf(config: Config): Promise<Stripe> {
  if (!config.STRIPE_SECRET_KEY) throw new Error('STRIPE_SECRET_KEY is not set');
  const { Stripe } = await import('stripe');
  const url = new URL(config.STRIPE_API_URL);
  const isPlain = url.protocol === 'http:';
  const client =
    clients.get(config) ??
    new Stripe(config.STRIPE_SECRET_KEY, {
      host: url.hostname,
      port: url.port || (isPlain ? 80 : 443),
      protocol: isPlain ? 'http' : 'https',
      // A buyer is waiting, and the SDK tries three times.
      timeout: 8 * SECOND_MS,
      telemetry: false,
    });
  clients.set(config, client);
  return client;
}

/** Whatever goes wrong at Stripe becomes a 503 that begins with `headline`. */
export async function askStripe<Answer>(
  { config, log }: Services,
  headline: string,
  ask: (stripe: Stripe) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await ask(await stripeOf(config));
  } catch (error) {
    log.error({ reason: messageOf(error) }, 'A request to Stripe failed');
    const status = Number(Object(error).statusCode);
    const cause =
      status === 400
        ? `the payment service said "${messageOf(error)}"`
        : 'the payment service is not available. Please try again in a moment.';
    throw new Failure(503, `${headline}: ${cause}`, 5);
  }
}

/** Stripe gives a related object as its id, or whole if it was expanded. */
export function idOf(related: string | { id: string } | null): string | undefined {
  return typeof related === 'string' ? related : related?.id;
}
