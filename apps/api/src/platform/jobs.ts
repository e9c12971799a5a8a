/** Work that must happen even if this process dies. The queues are pg-boss tables in Postgres. */
import { PgBoss, type Queue } from 'pg-boss';
import type { Logger } from 'pino';
import type { Config } from './config';
import { CONNECT_TIMEOUT_MS } from './database/client';

const HOUR_SECONDS = 60 * 60;

const QUEUES = {
  // Pauses that double from five seconds up to an hour: some two days of trying in all.
  mail: {
    retryLimit: 56,
    retryDelay: 5,
    retryBackoff: true,
    retryDelayMax: HOUR_SECONDS,
    expireInSeconds: 120,
  },
  'close-events': { deleteAfterSeconds: HOUR_SECONDS },
  'settle-orders': { deleteAfterSeconds: HOUR_SECONDS },
  'refresh-feeds': { deleteAfterSeconds: HOUR_SECONDS },
  // A feed's own row says how its import went, and `refresh-feeds` restarts one that died.
  'import-feed': { retryLimit: 0, expireInSeconds: 2 * HOUR_SECONDS },
  discard: { retryLimit: 5, retryDelay: HOUR_SECONDS },
  tidy: { deleteAfterSeconds: 24 * HOUR_SECONDS },
} satisfies Record<string, Omit<Queue, 'name'>>;

export type QueueName = keyof typeof QUEUES;

export async function openJobs(url: string, config: Config, log: Logger): Promise<PgBoss> {
  const backend = config.DATABASE_URL ? 'postgres' : 'pglite';
  const jobs = new PgBoss({
    connectionString: url,
    max: 2,
    backend,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  jobs.on('error', (error) => log.error(error, 'The job queue failed'));
  await jobs.start();
  for (const [name, options] of Object.entries(QUEUES)) await jobs.createQueue(name, options);
  return jobs;
}

/** Runs a task on a cron schedule in UTC, once among all of the site's processes. */
export async function schedule(
  jobs: PgBoss,
  queue: QueueName,
  cron: string,
  task: () => Promise<void>,
): Promise<void> {
  await jobs.work(queue, task);
  await jobs.schedule(queue, cron);
}
