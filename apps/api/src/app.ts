/** Assembles the HTTP application. server.ts makes it listen. */
import compress from '@fastify/compress';
import etag from '@fastify/etag';
import { type FastifyInstance, fastify, LogController } from 'fastify';
import { findCaller } from './features/people/accounts/logins';
import { backupRoutes } from './features/console/backups/console';
import { pictureRoutes } from './features/games/hosting/pictures';
import { fenceGamesDomain } from './features/games/hosting/origins';
import { outsideCoverRoutes } from './features/games/hosting/outside-covers';
import { scriptRoutes } from './features/games/hosting/scripts';
import { gameFileRoutes } from './features/games/hosting/serving';
import { brandRoutes } from './features/site/design/pictures';
import { oneClickRoutes } from './features/site/newsletter/one-click';
import { crawlerRoutes } from './features/site/pages/crawlers';
import { pageRoutes } from './features/site/pages/routes';
import { findStaff } from './features/people/staff/logins';
import { downloadRoutes } from './features/store/downloads';
import { webhookRoutes } from './features/store/webhook';
import { previewRoutes } from './features/together/challenges/preview';
import { roomGauges } from './features/together/matches/console';
import { followMatch } from './features/together/matches/moves';
import { followRace } from './features/together/races/view';
import { newsRoutes } from './features/together/rooms/sockets';
import { handlers } from './handlers';
import { HOUR_MS, MINUTE_MS } from './platform/clock';
import { sha256 } from './platform/digest';
import { sendFailure } from './platform/http/errors';
import { addGuards } from './platform/http/guards';
import { healthRoutes } from './platform/http/health';
import { apiDocs } from './platform/http/openapi';
import { shedOverload } from './platform/http/overload';
import { callRoutes } from './platform/http/routes';
import { Request } from './platform/http/upgrades';
import { logRequests, requestIdOf } from './platform/log';
import type { Services } from './services';

export async function buildApp(services: Services, webDir: string): Promise<FastifyInstance> {
  const { config } = services;
  const authenticate = { player: findCaller, staff: findStaff };
  const app = fastify({
    http: { IncomingMessage: Request },
    loggerInstance: services.log,
    genReqId: requestIdOf,
    // Fastify's own lines hold addresses. `logRequests` writes ours.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.TRUSTED_PROXIES.length > 0 && config.TRUSTED_PROXIES,
    // A large upload may take long, but no connection may fall silent.
    requestTimeout: HOUR_MS,
    connectionTimeout: MINUTE_MS,
    // Longer than a proxy keeps an idle connection (Caddy's default is two minutes), or it would reuse a closed one.
    keepAliveTimeout: 3 * MINUTE_MS,
    rewriteUrl: fenceGamesDomain(config),
    frameworkErrors: sendFailure,
    // What arrives on an open connection while the server stops is still answered.
    return503OnClosing: false,
  });
  app.setErrorHandler(sendFailure);
  logRequests(app, config);
  if (config.METRICS_PORT) {
    const { addMetrics } = await import('./platform/metrics');
    addMetrics(app, services, config.METRICS_PORT, roomGauges);
  }
  await addGuards(app, config);
  shedOverload(app, config);
  await app.register(etag, { weak: true, hashFn: sha256 });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });

  await app.register(healthRoutes, services);
  await app.register(apiDocs, services);
  await app.register(callRoutes, { services, handlers, authenticate });
  await app.register(newsRoutes, { services, subscribers: [followMatch, followRace] });
  await app.register(oneClickRoutes, services);
  await app.register(webhookRoutes, services);
  await app.register(downloadRoutes, services);
  await app.register(backupRoutes, services);
  await app.register(gameFileRoutes, services);
  await app.register(scriptRoutes);
  await app.register(pictureRoutes, services);
  await app.register(outsideCoverRoutes, services);
  await app.register(previewRoutes, { services, webDir });
  await app.register(brandRoutes, { services, webDir });
  await app.register(crawlerRoutes, services);
  await app.register(pageRoutes, { services, webDir });
  return app;
}
