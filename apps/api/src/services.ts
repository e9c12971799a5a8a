import type { FastifyBaseLogger } from 'fastify';
import type { PgBoss } from 'pg-boss';
import { pino } from 'pino';
import { type Arcade, openArcade } from './platform/arcade';
import { type Clock, systemClock } from './platform/clock';
import type { Config } from './platform/config';
import { connect, type Database } from './platform/database/client';
import { type Files, openFiles } from './platform/files/files';
import { openJobs } from './platform/jobs';
import { type Passwords, startPasswords } from './platform/passwords';

/** Everything that features use to reach the world. */
export interface Services {
  config: Config;
  clock: Clock;
  log: FastifyBaseLogger;
  db: Database;
  files: Files;
  jobs: PgBoss;
  arcade: Arcade;
  passwords: Passwords;
}

/** What a test may replace. */
export type StandIns = Partial<Pick<Services, 'clock' | 'arcade'>> & { archivesDir?: string };

/** The database must already be migrated. */
export async function openServices(
  config: Config,
  databaseUrl: string,
  standIns: StandIns = {},
): Promise<Services> {
  const log = pino({ level: config.LOG_LEVEL });
  return {
    config,
    log,
    clock: standIns.clock ?? systemClock,
    db: connect(databaseUrl, config.DATABASE_POOL_SIZE),
    files: await openFiles(config),
    jobs: await openJobs(databaseUrl, config, log),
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
  await jobs.stop();
  files.close();
  await Promise.all([arcade.close(), passwords.close(), db.$disconnect()]);
}
