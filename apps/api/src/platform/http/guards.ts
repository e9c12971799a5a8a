/** What stands in front of every route. */
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { MINUTE_MS } from '../clock';
import type { Config } from '../config';
import { tooMany } from '../throttle';

/** Against floods only, so each process counts by itself. A school shares one address. */
const MAX_CALLS_A_MINUTE = 3000;

export async function addGuards(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(helmet, {
    // Pages send their own policy, which depends on the services in use.
    contentSecurityPolicy: false,
    strictTransportSecurity: config.PUBLIC_URL.startsWith('https:') && { includeSubDomains: false },
    // The sign-in windows of Google and Facebook need these two.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    // Covers appear in link previews on other sites.
    crossOriginResourcePolicy: false,
  });
  await app.register(cors, { origin: config.CORS_ORIGINS, credentials: true, maxAge: 7200 });
  await app.register(cookie);
  if (config.RATE_LIMITS) {
    await app.register(rateLimit, {
      max: MAX_CALLS_A_MINUTE,
      timeWindow: MINUTE_MS,
      allowList: (request) => !request.routeOptions.url?.startsWith('/api/'),
      errorResponseBuilder: (_request, { ttl }) => tooMany(ttl),
    });
  }
}
