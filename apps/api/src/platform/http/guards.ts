/** What stands in front of every route. */
import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import { API_BASE } from '@playloft/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { MINUTE_MS } from '../clock';
import type { Config } from '../config';
import { tooMany } from '../throttle';
import { addressOf, warnOfUnlistedProxy } from './address';

/**
 * Against floods only, so each process counts by itself. Whoever is logged in is counted alone. The
 * rest are counted by address, which a school of 500 shares.
 */
const CALLS_A_MINUTE = { account: 3000, address: 30_000 };

function accountOf({ callers }: FastifyRequest): string | undefined {
  return callers?.staff?.email ?? callers?.player?.id;
}

/** The others tell a browser how to treat a page, and a call's answer is never one. */
const HEADERS_FOR_CALLS = [
  'strict-transport-security',
  'x-content-type-options',
  'x-frame-options',
];

/** Helmet's headers are the same for every answer, so it is asked for them once. */
function safetyHeaders(config: Config): OutgoingHttpHeaders {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  const addHeaders = helmet({
    // Pages send their own policy, which depends on the services in use.
    contentSecurityPolicy: false,
    strictTransportSecurity: config.PUBLIC_URL.startsWith('https:') && { includeSubDomains: false },
    // The sign-in windows of Google and Facebook need these two.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    // Covers appear in link previews on other sites.
    crossOriginResourcePolicy: false,
  });
  addHeaders(sample.req, sample, () => {});
  return { ...sample.getHeaders() };
}

export async function addGuards(app: FastifyInstance, config: Config): Promise<void> {
  const headers = safetyHeaders(config);
  const callHeaders = Object.fromEntries(
    Object.entries(headers).filter(([name]) => HEADERS_FOR_CALLS.includes(name)),
  );
  app.addHook('onRequest', ({ url }, reply, done) => {
    reply.headers(url.startsWith(API_BASE) ? callHeaders : headers);
    done();
  });
  if (config.CORS_ORIGINS.length > 0) {
    await app.register(cors, { origin: config.CORS_ORIGINS, credentials: true, maxAge: 7200 });
  }
  warnOfUnlistedProxy(app);
  await app.register(cookie);
  if (config.RATE_LIMITS) {
    await app.register(rateLimit, {
      keyGenerator: (request) => accountOf(request) ?? addressOf(request),
      max: (request) => CALLS_A_MINUTE[accountOf(request) ? 'account' : 'address'],
      timeWindow: MINUTE_MS,
      allowList: (request) => !request.routeOptions.url?.startsWith('/api/'),
      errorResponseBuilder: (_request, { ttl }) => tooMany(ttl),
    });
  }
}
