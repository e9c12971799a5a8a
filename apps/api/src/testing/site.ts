/** A whole site inside the test's process: real HTTP and Postgres, and a clock that stands still. */
import { join } from 'node:path';
import type { DestinationStream } from 'pino';
import { afterAll, inject, onTestFinished } from 'vitest';
import type { Arcade } from '../platform/arcade';
import { after, type Clock } from '../platform/clock';
import { type Environment, loadConfig } from '../platform/config';
import type { Database } from '../platform/database/client';
import type { DatabaseServer } from '../platform/database/embedded';
import { startServer } from '../server';
import type { Services } from '../services';
import { WITHOUT_BONUSES } from './bonuses';
import { type Client, clientOf } from './client';
import { testArcade } from './games';
import { type Mail, readMailbox } from './mailbox';
import { createDatabase, removeFolder, temporaryFolder } from './postgres';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | null;
    /** What a migrated database is copied from: a database's name, or PGlite's folder. */
    template: string;
  }
}

interface TestClock extends Clock {
  set(time: string): void;
  advance(ms: number): void;
}

export interface TestSite {
  url: string;
  services: Services;
  db: Database;
  clock: TestClock;
  visitor: Client;
  /** Sends what is queued, then gives all the mail that an address has had. */
  mailTo(address: string): Promise<Mail[]>;
  /** Another server on the same database and clock: a replica, or this one after a restart. */
  twin(options?: SiteOptions): Promise<TestSite>;
  /** Stops this server. The database stays until the test ends. */
  stop(): Promise<void>;
}

export interface SiteOptions {
  settings?: Environment;
  arcade?: Arcade;
  logTo?: DestinationStream;
}

/** A Wednesday, so that the day, the week and the month all end at different times. */
const FIRST_NOON = '2030-03-06T12:00:00.000Z';

/** The settings of a site that others can reach. */
export const PUBLIC = {
  PUBLIC_URL: 'https://games.example.com',
  JWT_SECRET: '9f2c41d7be0863a5c7d19e4b20f6a8351c0de7b4',
};

function createClock(): TestClock {
  let now = new Date(FIRST_NOON);
  return {
    now: () => now,
    set: (time) => (now = new Date(time)),
    advance: (ms) => (now = after(now, ms)),
  };
}

export function testDatabase(template?: string): Promise<DatabaseServer> {
  return createDatabase(inject('postgresUrl') ?? undefined, template);
}

async function startSite(
  options: SiteOptions,
  atEnd: (cleanUp: () => Promise<void>) => void,
): Promise<TestSite> {
  const database = await testDatabase(inject('template'));
  const dataDir = await temporaryFolder();
  const clock = createClock();
  const sites: TestSite[] = [];
  atEnd(async () => {
    await Promise.all(sites.map((site) => site.stop()));
    await Promise.all([database.stop(), removeFolder(dataDir)]);
  });

  async function start({ settings, logTo, arcade = testArcade() }: SiteOptions): Promise<TestSite> {
    const config = loadConfig({
      PORT: '0',
      HOST: '127.0.0.1',
      PUBLIC_URL: 'http://localhost:3000',
      DATA_DIR: dataDir,
      DATABASE_URL: database.url,
      RATE_LIMITS: 'off',
      BACKUPS_KEPT: '0',
      LOG_LEVEL: 'error',
      ...WITHOUT_BONUSES,
      ...settings,
    });
    const webDir = join(import.meta.dirname, 'web-build');
    const server = await startServer(config, {
      clock,
      arcade,
      logTo,
      webDir,
      archivesDir: dataDir,
    });
    const { url, services } = server;
    let stopped: Promise<void> | undefined;
    const site: TestSite = {
      url,
      services,
      clock,
      db: services.db,
      visitor: clientOf(url),
      async mailTo(address) {
        await services.jobs.drain('mail');
        return readMailbox(dataDir, address);
      },
      twin: (changes = options) => start(changes),
      stop: () => (stopped ??= server.close()),
    };
    sites.push(site);
    return site;
  }
  return start(options);
}

/** A site for one test. */
export function freshSite(options: SiteOptions = {}): Promise<TestSite> {
  return startSite(options, onTestFinished);
}

/** A site for all the tests of a file. */
export function sharedSite(options: SiteOptions = {}): Promise<TestSite> {
  return startSite(options, afterAll);
}
