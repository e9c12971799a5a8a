/** The built server as its own process, as browser tests and benchmarks use it. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { StaffRole } from '@playloft/contracts';
import { hash } from 'bcryptjs';
import { BUNDLE_DIR } from '../paths';
import type { Environment } from '../platform/config';
import { type Mail, readMailbox } from './mailbox';
import { freePort } from './ports';
import { createDatabase, query, removeFolder, startPostgres, temporaryFolder } from './postgres';
import { startStripeStandIn, type StripeStandIn } from './stripe';

const CLI = join(BUNDLE_DIR, 'cli.js');
const CHEAPEST_COST = 4;

export interface BuiltSite {
  url: string;
  databaseUrl: string;
  pid: () => number;
  /** What the server printed as it last started. */
  greeting: () => string;
  /** Takes this site's payments, if FEATURE_STORE is on. */
  stripe: StripeStandIn;
  sql: <Row extends object>(text: string, values?: unknown[]) => Promise<Row[]>;
  /** Runs `playloft` against this site, and returns what it printed. */
  cli: (...args: string[]) => Promise<string>;
  createStaff: (email: string, role: StaffRole, password: string) => Promise<void>;
  /** The mail written to an address so far. Mail leaves a second or so after its cause. */
  mailTo: (address: string) => Promise<Mail[]>;
  /** Stops the server, runs `meanwhile`, and starts it again on the same port and data. */
  restart: (meanwhile?: () => Promise<unknown>) => Promise<void>;
  stop: () => Promise<void>;
}

/** Gives the exit code. `pid` is for signals that do not stop the server. */
export type StopServer = ((signal?: NodeJS.Signals) => Promise<number | null>) & {
  pid: number;
  greeting: string;
};

/** Runs outside the checkout, so that a developer's .env has no say. */
export async function playloftWithInput(
  settings: Environment,
  input: string,
  args: string[],
): Promise<string> {
  const options = { env: settings, cwd: BUNDLE_DIR, maxBuffer: 2 ** 24 };
  const running = promisify(execFile)(process.execPath, [CLI, ...args], options);
  running.child.stdin?.end(input);
  return (await running).stdout;
}

export function playloft(settings: Environment, ...args: string[]): Promise<string> {
  return playloftWithInput(settings, '', args);
}

interface Serving {
  cli?: string;
  /** A program that runs the server, with its arguments. */
  under?: string[];
  /** Takes the log, which otherwise goes to standard error. */
  onLog?: (text: string) => void;
}

/** Resolves once `playloft serve` says that it is ready. */
export async function serve(
  settings: Environment,
  { cli = CLI, under = [], onLog = (text) => process.stderr.write(text) }: Serving = {},
): Promise<StopServer> {
  const [program, ...args] = [...under, process.execPath, cli, 'serve'];
  const server = spawn(program, args, {
    env: settings,
    cwd: BUNDLE_DIR,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  const greeting = await new Promise<string>((resolve, reject) => {
    server.once('exit', () => reject(new Error('The server stopped before it was ready')));
    server.stdout.on('data', (chunk: Buffer) => {
      if (chunk.includes(' is ready at ')) resolve(chunk.toString());
      else onLog(chunk.toString());
    });
  });
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    server.kill(signal);
    await exit;
    return server.exitCode;
  }
  return Object.assign(stop, { pid: Number(server.pid), greeting });
}

/** Starts the built server on a new database. Rate limits are off unless `overrides` says on. */
export async function startBuiltSite(overrides: Environment = {}): Promise<BuiltSite> {
  const postgres = await startPostgres();
  const database = await createDatabase(postgres.url);
  const dataDir = await temporaryFolder();
  const port = overrides.PORT ?? String(await freePort());
  const url = `http://localhost:${port}`;
  const stripe = await startStripeStandIn();
  stripe.notify(url);
  const settings = {
    ...(overrides.FEATURE_STORE === 'true' && stripe.settings),
    PORT: port,
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    RATE_LIMITS: 'off',
    BACKUPS_KEPT: '0',
    ...overrides,
  };

  async function cleanUp(): Promise<void> {
    await stripe.stop();
    await database.stop();
    await postgres.stop();
    await removeFolder(dataDir);
  }

  let stopServer = await serve(settings).catch(async (error: unknown) => {
    await cleanUp();
    throw error;
  });
  return {
    url,
    stripe,
    pid: () => stopServer.pid,
    greeting: () => stopServer.greeting,
    databaseUrl: database.url,
    sql: (text, values) => query(database.url, text, values),
    cli: (...args) => playloft(settings, ...args),
    async createStaff(email, role, password) {
      await query(
        database.url,
        'INSERT INTO staff (email, role, password_hash, created_at) VALUES ($1, $2, $3, now())',
        [email, role, await hash(password, CHEAPEST_COST)],
      );
    },
    mailTo: (address) => readMailbox(dataDir, address),
    async restart(meanwhile) {
      await stopServer();
      await meanwhile?.();
      stopServer = await serve(settings);
    },
    async stop() {
      await stopServer();
      await cleanUp();
    },
  };
}
