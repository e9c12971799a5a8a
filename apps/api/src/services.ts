import type { FastifyBaseLogger } from 'fastify';
import type { PgBoss } from 'pg-boss';
import type { DestinationStream } from 'pino';
import { type Arcade, openArcade } from './platform/arcade';
import { type Clock, SECOND_MS, systemClock } from './platform/clock';
import type { Config } from './platform/config';
import { connect, type Database } from './platform/database/client';
import { type LiveDesign, openDesign } from './platform/design/live';
import { type Files, openFiles } from './platform/files/files';
import { openJobs } from './platform/jobs';
import { createLog } from './platform/log';
import { type News, openNews } from './platform/news';
import { type Passwords, startPasswords } from './platform/passwords';
import { type Referees, startReferees } from './platform/referees';
import { openUptime, type Uptime } from './platform/uptime';
import { AS_WRITTEN, type Words } from './platform/words/words';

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
  design: LiveDesign;
  files: Files;
  jobs: PgBoss;
  arcade: Arcade;
  passwords: Passwords;
  referees: Referees;
  news: News;
  uptime: Uptime;
  /** The language of the request in hand, and otherwise none. */
  words: Words;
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
  const clock = standIns.clock ?? systemClock;
  const db = connect(databaseUrl, config.DATABASE_POOL_SIZE, { isWatched });
  return {
    config,
    log,
    clock,
    db,
    databaseUrl,
    design: await openDesign(config, db, databaseUrl),
    files: await openFiles(config),
    jobs: await openJobs(databaseUrl, log),
    arcade: standIns.arcade ?? (await openArcade()),
    passwords: startPasswords(),
    referees: startReferees(),
    news: openNews(db, databaseUrl, log),
    uptime: openUptime(db, clock),
    words: AS_WRITTEN,
  };
}

export async function closeServices({
  jobs,
  arcade,
  passwords,
  referees,
  news,
  db,
  files,
  design,
}: Services): Promise<void> {
  design.close();
  await jobs.stop({ timeout: JOBS_GRACE_MS });
  files.close();
  await news.close();
  await Promise.all([arcade.close(), passwords.close(), referees.close(), db.$disconnect()]);
}
