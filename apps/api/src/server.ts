import { once } from 'node:events';
import { createServer } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp } from './app';
import { startBackground } from './background';
import { WEB_DIR } from './paths';
import { SECOND_MS } from './platform/clock';
import type { Config } from './platform/config';
import { hasCode, messageOf } from './platform/failure';
import type { Services, StandIns } from './services';
import { openSite } from './site';

export interface Server {
  url: string;
  services: Services;
  close(): Promise<void>;
}

const REQUESTS_GRACE_MS = 15 * SECOND_MS;

/** Lets the requests in hand finish. A connection closes as it falls idle, or at the deadline. */
async function stopListening(app: FastifyInstance): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), SECOND_MS / 10);
  const deadline = setTimeout(() => app.server.closeAllConnections(), REQUESTS_GRACE_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Tries the port first, so that a mistake shows before the seconds that the database takes. */
async function checkPort({ PORT, HOST }: Config): Promise<void> {
  const probe = createServer().listen(PORT, HOST);
  try {
    await once(probe, 'listening');
    await once(probe.close(), 'close');
  } catch (error) {
    throw new Error(
      hasCode(error, 'EADDRINUSE')
        ? `Port ${PORT} is in use. Stop what is using it, or set another PORT.`
        : `Cannot listen on ${HOST}:${PORT} (${messageOf(error)}). Check HOST and PORT.`,
    );
  }
}

export async function startServer(
  config: Config,
  { webDir = WEB_DIR, ...standIns }: StandIns & { webDir?: string } = {},
): Promise<Server> {
  await checkPort(config);
  const site = await openSite(config, 'server', standIns);
  const app = await buildApp(site.services, webDir);
  const stopBackground = await startBackground(site.services);
  return {
    url: await app.listen({ port: config.PORT, host: config.HOST }),
    services: site.services,
    async close() {
      await stopListening(app);
      await stopBackground();
      await site.close();
    },
  };
}
