import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Client } from 'pg';
import { ZipFile } from 'yazl';
import type { Config } from '../config';
import { appliedNames, hasTable, migrationNames, withConnection } from '../database/migrate';
import { type Files, isFileKey } from '../files/files';
import { withScratch } from '../http/upload';
import {
  FILES_PREFIX,
  type Manifest,
  MANIFEST,
  NIGHTLY_FOLDER,
  objectsOf,
  rowsPath,
  secretMarkOf,
  WAITING_MAIL,
} from './format';

export interface BackupSite {
  config: Config;
  databaseUrl: string;
  files: Files;
}

type Contents = Pick<Manifest, 'migrations' | 'tables' | 'sequences'>;

const FETCH_ROWS = 1000;

/** Writes a query's one column, a row a line, and counts them. Postgres makes the JSON, exactly. */
async function dump(client: Client, query: string, file: string): Promise<number> {
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    await client.query(`DECLARE dump NO SCROLL CURSOR FOR ${query}`);
    for (let isFull = true; isFull;) {
      const { rows } = await client.query<{ line: string }>(`FETCH ${FETCH_ROWS} FROM dump`);
      count += rows.length;
      isFull = rows.length === FETCH_ROWS;
      yield rows.map(({ line }) => `${line}\n`).join('');
    }
    await client.query('CLOSE dump');
  }
  await pipeline(lines, createWriteStream(file));
  return count;
}

/** One snapshot, so that the rows agree with each other however busy the site is. */
async function dumpRows(client: Client, folder: string): Promise<Contents> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const [migrations, known] = [await appliedNames(client), await migrationNames()];
  if (migrations.length === 0)
    throw new Error('This database holds no site. Check DATABASE_URL and DATA_DIR.');
  if (migrations.some((name) => !known.includes(name))) {
    throw new Error('This database belongs to a newer release. Back it up with that one.');
  }

  const tables: Contents['tables'] = {};
  for (const table of await objectsOf(migrations, 'TABLE')) {
    if (!(await hasTable(client, table))) continue;
    const query = `SELECT row_to_json(each)::text AS line FROM "${table}" each`;
    tables[table] = await dump(client, query, join(folder, table));
  }
  const mail = (await hasTable(client, 'pgboss.job'))
    ? "SELECT data::text AS line FROM pgboss.job WHERE name = 'mail' AND state < 'completed'"
    : 'SELECT 1 WHERE false';
  await dump(client, mail, join(folder, WAITING_MAIL));
  const { rows } = await client.query<{ name: string; value: string }>(`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
  await client.query('COMMIT');
  return {
    migrations,
    tables,
    sequences: Object.fromEntries(rows.map(({ name, value }) => [name, value])),
  };
}

/** Listed after the rows were read, so every file that they name is there: replaced ones stay a day. */
async function addStoredFiles(
  zip: ZipFile,
  files: Files,
  fail: (error: Error) => void,
): Promise<number> {
  const keys: string[] = [];
  for await (const key of files.keys())
    if (isFileKey(key) && !key.startsWith(NIGHTLY_FOLDER)) keys.push(key);
  const read = async (key: string): Promise<Readable> =>
    // It was deleted for good since it was listed.
    (await files.size(key)) === undefined ? Readable.from([]) : files.read(key);
  for (const key of keys) {
    zip.addReadStreamLazy(FILES_PREFIX + key, { compress: false }, (give) => {
      read(key).then((stream) => give(null, stream.on('error', fail)), fail);
    });
  }
  return keys.length;
}

/** `keep` stores the zip that it is given, whole or not at all. */
export function writeBackup(
  { config, databaseUrl, files }: BackupSite,
  keep: (zip: Readable) => Promise<void>,
): Promise<Manifest> {
  return withScratch(config, async (folder) => {
    const contents = await withConnection(databaseUrl, (client) => dumpRows(client, folder));
    const zip = new ZipFile();
    // Whoever reads it hears of a failure.
    const output = zip.outputStream.pipe(new PassThrough()).on('error', () => {});
    const fail = (error: Error): void => void output.destroy(error);
    zip.on('error', fail);

    for (const table of Object.keys(contents.tables))
      zip.addFile(join(folder, table), rowsPath(table));
    zip.addFile(join(folder, WAITING_MAIL), WAITING_MAIL);
    const manifest: Manifest = {
      format: 'playloft-backup-1',
      createdAt: new Date().toISOString(),
      ...contents,
      files: await addStoredFiles(zip, files, fail),
      secretMark: secretMarkOf(config),
      generatedSecret: config.JWT_SECRET ? undefined : config.secret.export().toString(),
    };
    zip.addBuffer(Buffer.from(JSON.stringify(manifest, null, 2)), MANIFEST);
    zip.end();
    await keep(output);
    return manifest;
  });
}
