/**
 * Rebuilds the schema as it was at the backup, loads the rows, and applies the migrations that have
 * come since, all in one transaction. So an old backup upgrades just as an old database does.
 */
import type { Client } from 'pg';
import { APPLICATION_NAME } from '../database/client';
import { installFunctions } from '../database/functions';
import {
  hasTable,
  migrate,
  migrationNames,
  migrationSql,
  withConnection,
} from '../database/migrate';
import { openJobs } from '../jobs';
import { createLog } from '../log';
import { FILES_PREFIX, objectsOf, rowsPath, WAITING_MAIL } from './format';
import type { Backup } from './read';
import type { BackupSite } from './write';

/** A first start seeds games, articles and an event. Anything in these is somebody's own. */
const SIGNS_OF_USE = ['players', 'staff', 'orders', 'messages', 'subscribers', 'feeds'];

async function isInUse(client: Client): Promise<boolean> {
  const queries = SIGNS_OF_USE.map((table) => [table, `SELECT FROM ${table}`] as const);
  const changes = ['audit_log', "SELECT FROM audit_log WHERE actor <> 'the server'"] as const;
  for (const [table, query] of [...queries, changes]) {
    if ((await hasTable(client, table)) && (await client.query(`${query} LIMIT 1`)).rowCount)
      return true;
  }
  return false;
}

async function checkTarget(client: Client, force: boolean): Promise<void> {
  if (!force && (await isInUse(client))) {
    throw new Error('This site has data, which a restore would replace. To do that, add --force.');
  }
  const { rowCount } = await client.query(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND application_name = $1 AND pid <> pg_backend_pid()`,
    [APPLICATION_NAME],
  );
  if (rowCount) throw new Error('A server is using this database. Stop it first.');
}

async function dropSchema(client: Client, migrations: string[]): Promise<void> {
  for (const kind of ['TABLE', 'FUNCTION', 'SEQUENCE', 'TYPE'] as const) {
    for (const name of await objectsOf(migrations, kind)) {
      await client.query(`DROP ${kind} IF EXISTS "${name}" CASCADE`);
    }
  }
}

/** Rows come in any order and must not pay or count again, so keys and triggers wait meanwhile. */
async function loadRows(client: Client, backup: Backup): Promise<void> {
  const { tables, sequences } = backup.manifest;
  const { rows: keys } = await client.query<{ owner: string; name: string; rule: string }>(
    `SELECT conrelid::regclass::text AS owner, conname AS name, pg_get_constraintdef(oid) AS rule
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [Object.keys(tables)],
  );
  for (const { owner, name } of keys)
    await client.query(`ALTER TABLE ${owner} DROP CONSTRAINT "${name}"`);

  for (const [table, expected] of Object.entries(tables)) {
    await client.query(`ALTER TABLE "${table}" DISABLE TRIGGER USER; TRUNCATE "${table}"`);
    let count = 0;
    for await (const lines of backup.linesOf(rowsPath(table))) {
      const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`;
      await client.query(insert, [`[${lines.join(',')}]`]);
      count += lines.length;
    }
    if (count !== expected)
      throw new Error(`The backup has ${count} of the ${expected} rows of ${table}`);
    await client.query(`ALTER TABLE "${table}" ENABLE TRIGGER USER; ANALYZE "${table}"`);
  }

  for (const { owner, name, rule } of keys)
    await client.query(`ALTER TABLE ${owner} ADD CONSTRAINT "${name}" ${rule}`);
  for (const [name, value] of Object.entries(sequences)) {
    await client.query('SELECT setval(to_regclass(quote_ident($1)), $2)', [name, value]);
  }
}

const ADDED_VALUE = /^ALTER TYPE ("\w+") ADD VALUE ('\w+');$/gm;

/**
 * Before version 17, Postgres lets no transaction use a value that it has added to an enum, and the
 * rows are loaded in this one. So each enum is created with the values that later migrations add.
 */
function withWholeEnums(migrations: string[]): string[] {
  const additions = [...migrations.join('\n').matchAll(ADDED_VALUE)];
  return migrations.map((sql) =>
    sql
      .replaceAll(ADDED_VALUE, '')
      .replaceAll(
        /^(CREATE TYPE ("\w+") AS ENUM \([^)]*)/gm,
        (_all, opening: string, type: string) =>
          [opening, ...additions.flatMap(([, name, value]) => (name === type && value) || [])].join(
            ', ',
          ),
      ),
  );
}

async function replaceRows(client: Client, backup: Backup): Promise<void> {
  const migrations = await migrationNames();
  const age = backup.manifest.migrations.length;
  await client.query('BEGIN');
  await dropSchema(client, migrations);
  const schema = await Promise.all(migrations.slice(0, age).map(migrationSql));
  for (const sql of withWholeEnums(schema)) await client.query(sql);
  await loadRows(client, backup);
  for (const name of migrations.slice(age)) await client.query(await migrationSql(name));
  await installFunctions(client);
  // The replaced site's jobs would mail its players, and discard files that are now in use again.
  await client.query('DELETE FROM pgboss.job');
  await client.query('COMMIT');
}

export async function restoreBackup(
  { config, databaseUrl, files }: BackupSite,
  backup: Backup,
  force: boolean,
): Promise<void> {
  await withConnection(databaseUrl, (client) => checkTarget(client, force));
  // First, since a file under a new key harms nothing if the rest fails.
  for (const entry of backup.stored)
    await files.write(entry.path.slice(FILES_PREFIX.length), entry.read());

  // This writes the books, which will again be true once the transaction has ended.
  await migrate(databaseUrl);
  const jobs = await openJobs(databaseUrl, createLog(config));
  try {
    await withConnection(databaseUrl, (client) => replaceRows(client, backup));
    for await (const lines of backup.linesOf(WAITING_MAIL)) {
      for (const line of lines) await jobs.send('mail', JSON.parse(line));
    }
  } finally {
    await jobs.stop();
  }
}
