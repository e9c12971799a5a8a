/** Applies prisma/migrations, keeping the same books as `prisma migrate deploy`. */
import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { BUNDLE_DIR, PRISMA_DIR } from '../../paths';
import { messageOf } from '../failure';
import { connectionTo } from './connection';
import { installFunctions } from './functions';

export const MIGRATIONS_DIR = join(PRISMA_DIR, 'migrations');

export async function migrationNames(): Promise<string[]> {
  const entries = await readdir(MIGRATIONS_DIR, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

export function migrationSql(name: string): Promise<string> {
  return readFile(join(MIGRATIONS_DIR, name, 'migration.sql'), 'utf8');
}

async function reach(url: string): Promise<Client> {
  const client = new Client(connectionTo(url));
  // The query that is under way reports it.
  client.on('error', () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    const place = `${client.host}:${client.port}`;
    throw new Error(
      `Cannot use the database at ${place} (${messageOf(error)}). Start it, or check DATABASE_URL.`,
    );
  }
}

/** A plain connection, for work on the schema itself, which Prisma's client takes as given. */
export async function withConnection<Result>(
  url: string,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = await reach(url);
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export async function hasTable(client: Client, name: string): Promise<boolean> {
  const { rowCount } = await client.query('SELECT 1 WHERE to_regclass($1) IS NOT NULL', [name]);
  return rowCount === 1;
}

export async function appliedNames(client: Client): Promise<string[]> {
  if (!(await hasTable(client, '_prisma_migrations'))) return [];
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  return rows.map(({ name }) => name);
}

/** In a process of its own: the schema engine takes some 60 MB, which a server would never get back. */
async function apply(url: string): Promise<string[]> {
  const running = promisify(execFile)(process.execPath, [join(BUNDLE_DIR, 'migrator.js')]);
  // Not as an argument, which would show its password to other users of the machine.
  running.child.stdin?.end(url);
  const { stdout } = await running.catch((error: unknown) => {
    throw new Error(`A migration failed: ${Object(error).stderr || messageOf(error)}`);
  });
  return JSON.parse(stdout);
}

/** Returns the names of the migrations that it applied. Processes that start together take turns. */
export function migrate(url: string): Promise<string[]> {
  return withConnection(url, async (client) => {
    // The lock ends with the connection.
    await client.query("SELECT pg_advisory_lock(hashtext('playloft migrations'))");
    const [names, applied] = await Promise.all([migrationNames(), appliedNames(client)]);
    const isBehind = names.some((name) => !applied.includes(name));
    if (isBehind && (await hasTable(client, '_prisma_migrations'))) {
      // A migration is one transaction, so one that was interrupted left nothing and may run again.
      await client.query(`
        UPDATE _prisma_migrations SET rolled_back_at = now()
        WHERE finished_at IS NULL AND rolled_back_at IS NULL`);
    }
    const fresh = isBehind ? await apply(url) : [];
    // A newer release's functions stay, since they fit its tables.
    if (applied.every((name) => names.includes(name))) await installFunctions(client);
    return fresh;
  });
}
