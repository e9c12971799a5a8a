/** Work that must happen even if this process dies. The queues are pg-boss tables in Postgres. */
import { PgBoss, type Queue } from 'pg-boss';
import type { Logger } from 'pino';
import { connectionTo, isEmbedded } from './database/connection';
import { isDiskFull } from './disk';

const HOUR_SECONDS = 60 * 60;

const DAY_SECONDS = 24 * HOUR_SECONDS;

/** A daily job is kept past its day, since that is what stops a second one. */
const DAILY = { deleteAfterSeconds: 2 * DAY_SECONDS, expireInSeconds: 6 * HOUR_SECONDS };

const QUEUES = {
  // Pauses that double from five seconds up to an hour: some two days of trying in all.
  mail: {
    retryLimit: 56,
    retryDelay: 5,
    retryBackoff: true,
    retryDelayMax: HOUR_SECONDS,
    expireInSeconds: 120,
  },
  // News that is hours late is no news, and the inbox has it anyway.
  push: { retryLimit: 3, retryDelay: 30, retryBackoff: true, deleteAfterSeconds: HOUR_SECONDS },
  'close-events': { deleteAfterSeconds: HOUR_SECONDS },
  'settle-orders': { deleteAfterSeconds: HOUR_SECONDS },
  'read-reversals': { deleteAfterSeconds: HOUR_SECONDS, retryLimit: 0 },
  'refresh-feeds': { deleteAfterSeconds: HOUR_SECONDS },
  // A feed's own row says how its import went, and `refresh-feeds` restarts one that died.
  'import-feed': { retryLimit: 0, expireInSeconds: 2 * HOUR_SECONDS },
  'send-newsletters': { deleteAfterSeconds: HOUR_SECONDS },
  discard: { retryLimit: 5, retryDelay: HOUR_SECONDS },
  tidy: { deleteAfterSeconds: DAY_SECONDS },
  compact: DAILY,
  backup: { ...DAILY, retryLimit: 3, retryDelay: HOUR_SECONDS },
} satisfies Record<string, Omit<Queue, 'name'>>;

export type QueueName = keyof typeof QUEUES;

export async function openJobs(url: string, log: Logger): Promise<PgBoss> {
  const backend = isEmbedded(url) ? 'pglite' : 'postgres';
  const jobs = new PgBoss({ ...Object(connectionTo(url)), max: 2, backend });
  jobs.on('error', (error) => {
    // Each queue asks every second, and a full disk is no place for that many lines.
    if (!isDiskFull(error)) log.error(error, 'The job queue failed');
  });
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

/** Runs a task once in each UTC day: in its first hour, or else soon after the site starts. */
export async function scheduleDaily(
  jobs: PgBoss,
  queue: QueueName,
  task: () => Promise<void>,
): Promise<void> {
  await jobs.work(queue, task);
  const onceADay = { singletonSeconds: DAY_SECONDS };
  await jobs.schedule(queue, '37 * * * *', null, onceADay);
  // For a site that is never up for a whole hour.
  await jobs.send(queue, null, { ...onceADay, startAfter: HOUR_SECONDS / 6 });
}
