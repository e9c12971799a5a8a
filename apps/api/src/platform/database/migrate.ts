/** Applies prisma/migrations, keeping the same books as `prisma migrate deploy`. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MigrationDirectory } from '@prisma/schema-engine-wasm';
import { Client } from 'pg';
import { PRISMA_DIR } from '../../paths';
import { messageOf } from '../failure';
import { CONNECT_TIMEOUT_MS } from './client';

const MIGRATIONS_DIR = join(PRISMA_DIR, 'migrations');
const LOCKFILE = 'migration_lock.toml';

export async function migrationNames(): Promise<string[]> {
  const entries = await readdir(MIGRATIONS_DIR, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

export function migrationSql(name: string): Promise<string> {
  return readFile(join(MIGRATIONS_DIR, name, 'migration.sql'), 'utf8');
}

async function readMigration(name: string): Promise<MigrationDirectory> {
  const value = await migrationSql(name);
  return { path: name, migrationFile: { path: 'migration.sql', content: { tag: 'ok', value } } };
}

async function reach(url: string): Promise<Client> {
  const client = new Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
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

async function apply(url: string, names: string[]): Promise<string[]> {
  const { EVERY_TABLE, withSchemaEngine } = await import('./schema-engine');
  const migrationsList = {
    baseDir: MIGRATIONS_DIR,
    lockfile: { path: LOCKFILE, content: await readFile(join(MIGRATIONS_DIR, LOCKFILE), 'utf8') },
    shadowDbInitScript: '',
    migrationDirectories: await Promise.all(names.map(readMigration)),
  };
  const { appliedMigrationNames } = await withSchemaEngine(url, (engine) =>
    engine.applyMigrations({ migrationsList, filters: EVERY_TABLE }),
  );
  return appliedMigrationNames;
}

/** Returns the names of the migrations that it applied. Processes that start together take turns. */
export function migrate(url: string): Promise<string[]> {
  return withConnection(url, async (client) => {
    // The lock ends with the connection.
    await client.query("SELECT pg_advisory_lock(hashtext('playloft migrations'))");
    const [names, applied] = await Promise.all([migrationNames(), appliedNames(client)]);
    if (names.every((name) => applied.includes(name))) return [];
    if (await hasTable(client, '_prisma_migrations')) {
      // A migration is one transaction, so one that was interrupted left nothing and may run again.
      await client.query(`
        UPDATE _prisma_migrations SET rolled_back_at = now()
        WHERE finished_at IS NULL AND rolled_back_at IS NULL`);
    }
    return apply(url, names);
  });
}
