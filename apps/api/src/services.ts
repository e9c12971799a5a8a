import type { PgBoss } from 'pg-boss';
import { type Logger, pino } from 'pino';
import { type Arcade, openArcade } from './platform/arcade';
import { type Clock, systemClock } from './platform/clock';
import type { Config } from './platform/config';
import { connect, type Database } from './platform/database/client';
import { openJobs } from './platform/jobs';
import { type Passwords, startPasswords } from './platform/passwords';

/** Everything that features use to reach the world. */
export interface Services {
  config: Config;
  clock: Clock;
  log: Logger;
  db: Database;
  jobs: PgBoss;
  arcade: Arcade;
  passwords: Passwords;
}

/** What a test may replace. */
export type StandIns = Partial<Pick<Services, 'clock' | 'arcade'>>;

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
    jobs: await openJobs(databaseUrl, config, log),
    arcade: standIns.arcade ?? (await openArcade()),
    passwords: startPasswords(),
  };
}

export async function closeServices({ jobs, arcade, passwords, db }: Services): Promise<void> {
  await jobs.stop();
  await Promise.all([arcade.close(), passwords.close(), db.$disconnect()]);
}
