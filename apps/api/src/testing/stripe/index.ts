/** A loopback stand-in for Stripe, behind the real SDK. No release holds it. */
import { lastSegment } from '@playloft/contracts';
import { fastify } from 'fastify';
import { parse } from 'qs';
import { WEBHOOK_PATH } from '../../features/store/webhook';
import { type Clock, systemClock } from '../../platform/clock';
import { type Account, type Sale, SECRET_KEY, WEBHOOK_SECRET } from './account';
import { stripeApi } from './api';
import { paymentPage } from './page';

export interface StripeStandIn {
  /** The settings that point a site at it. */
  settings: Record<string, string>;
  account: Account;
  /** Sends webhooks to this site from now on, or without one loses them. */
  notify: (siteUrl?: string) => void;
  /** The sale behind a payment page's address. */
  saleAt: (url: string) => Sale;
  stop: () => Promise<void>;
}

/** Presses a button on a payment page. `debit` is a slow method, which the page does not show. */
export function press(
  url: string,
  choice: 'pay' | 'debit' | 'decline' | 'cancel',
): Promise<Response> {
  return fetch(url, { method: 'POST', body: new URLSearchParams({ choice }), redirect: 'manual' });
}

export async function startStripeStandIn(clock: Clock = systemClock): Promise<StripeStandIn> {
  const account: Account = { clock, sales: new Map(), events: [] };
  const app = fastify({ forceCloseConnections: true });
  app.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, parse(body, { arrayLimit: 100 })),
  );
  await app.register(stripeApi, { account });
  await app.register(paymentPage, { account });
  return {
    settings: {
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: await app.listen({ host: '127.0.0.1', port: 0 }),
    },
    account,
    notify: (siteUrl) => (account.webhookUrl = siteUrl && siteUrl + WEBHOOK_PATH),
    saleAt(url) {
      const sale = account.sales.get(lastSegment(url));
      if (!sale) throw new Error(`There is no checkout at ${url}`);
      return sale;
    },
    stop: () => app.close(),
  };
}
