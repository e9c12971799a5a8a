import type { FastifyBaseLogger } from 'fastify';
import type { PgBoss } from 'pg-boss';
import type { DestinationStream } from 'pino';
import { type Arcade, openArcade } from './platform/arcade';
import { type Clock, SECOND_MS, systemClock } from './platform/clock';
import type { Config } from './platform/config';
import { connect, type Database } from './platform/database/client';
import { type Files, openFiles } from './platform/files/files';
import { openJobs } from './platform/jobs';
import { createLog } from './platform/log';
import { type Passwords, startPasswords } from './platform/passwords';

/** A job that is cut short after this runs again. */
const JOBS_GRACE_MS = 8 * SECOND_MS;

/** Everything that features use to reach the world. */
export interface Services {
  config: Config;
  clock: Clock;
  log: FastifyBaseLogger;
  db: Database;
  /** For work on the schema itself, which Prisma's client takes as given. */
  databaseUrl: string;
  files: Files;
  jobs: PgBoss;
  arcade: Arcade;
  passwords: Passwords;
}

/** What a test may replace. */
export type StandIns = Partial<Pick<Services, 'clock' | 'arcade'>> & {
  archivesDir?: string;
  logTo?: DestinationStream;
};

/** The database must already be migrated. */
export async function openServices(
  config: Config,
  databaseUrl: string,
  user: 'server' | 'command',
  standIns: StandIns = {},
): Promise<Services> {
  const log = createLog(config, standIns.logTo);
  const isWatched = user === 'server';
  return {
    config,
    log,
    clock: standIns.clock ?? systemClock,
    db: connect(databaseUrl, config.DATABASE_POOL_SIZE, { isWatched }),
    databaseUrl,
    files: await openFiles(config),
    jobs: await openJobs(databaseUrl, log),
    arcade: standIns.arcade ?? (await openArcade()),
    passwords: startPasswords(),
  };
}

export async function closeServices({
  jobs,
  arcade,
  passwords,
  db,
  files,
}: Services): Promise<void> {
  await jobs.stop({ timeout: JOBS_GRACE_MS });
  files.close();
  await Promise.all([arcade.close(), passwords.close(), db.$disconnect()]);
}
