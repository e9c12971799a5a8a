/** Prometheus metrics, on a port of their own so that the public one can never show them. */
import { type FastifyInstance, fastify } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../services';
import { SECOND_MS } from './clock';

const BUCKETS_SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10];

function timeRequests(app: FastifyInstance, registry: Registry): void {
  const durations = new Histogram({
    name: 'playloft_request_seconds',
    help: 'How long requests took, by route and status',
    labelNames: ['route', 'status'],
    buckets: BUCKETS_SECONDS,
    registers: [registry],
  });
  app.addHook('onResponse', ({ routeOptions: { url = 'none' } }, reply, done) => {
    // Each file of the web build is a route of its own, which would be thousands of series.
    const route = /^\/(?!api\/).*\.\w+$/.test(url) ? 'file' : url;
    durations.observe({ route, status: reply.statusCode }, reply.elapsedTime / SECOND_MS);
    done();
  });
}

function watchDatabase({ db }: Services, registry: Registry): void {
  const up = new Gauge({
    name: 'playloft_database_up',
    help: 'Whether the database answers',
    registers: [registry],
    async collect() {
      up.set(
        await db.$queryRaw`SELECT 1`.then(
          () => 1,
          () => 0,
        ),
      );
    },
  });
  const jobs = new Gauge({
    name: 'playloft_jobs',
    help: 'Jobs of the whole site that have not completed, by queue and state',
    labelNames: ['queue', 'state'],
    registers: [registry],
    async collect() {
      const rows = await db.$queryRaw<{ queue: string; state: string; count: number }[]>`
        SELECT name AS queue, state::text, count(*)::int FROM pgboss.job
        WHERE state <> 'completed' GROUP BY 1, 2`.catch(() => []);
      jobs.reset();
      for (const { count, ...labels } of rows) jobs.set(labels, count);
    },
  });
}

/** A figure that a feature reads when it is asked for. */
export interface SiteGauge {
  name: string;
  help: string;
  read(this: void, services: Services): Promise<number>;
}

function watch(services: Services, registry: Registry, { read, ...naming }: SiteGauge): void {
  const gauge = new Gauge({
    ...naming,
    registers: [registry],
    async collect() {
      gauge.set(await read(services).catch(() => NaN));
    },
  });
}

/** Measures `app`, and serves the figures for as long as it is open. */
export function addMetrics(
  app: FastifyInstance,
  services: Services,
  port: number,
  gauges: SiteGauge[],
): void {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  timeRequests(app, registry);
  watchDatabase(services, registry);
  for (const gauge of gauges) watch(services, registry, gauge);

  const exporter = fastify({ forceCloseConnections: true });
  exporter.get('/metrics', (_request, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
  // Fastify takes whatever this hook resolves to for an error.
  app.addHook('onReady', async () => {
    await exporter.listen({ port, host: services.config.METRICS_HOST });
  });
  app.addHook('onClose', () => exporter.close());
}
