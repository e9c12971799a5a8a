/** What a Postgres server's own background processes do. The embedded database has none. */
import type { Services } from '../../services';
import { freeBytes, RESERVE_BYTES } from '../disk';
import { type Database, one } from './client';

const LOG_FILE_BYTES = 16 * 2 ** 20;

/** Requests wait while a table is rewritten. A larger one only has its free space reused. */
const MAX_REWRITTEN_BYTES = 100 * 2 ** 20;

/** Keeps the log to a few files, and so a start after a crash short. */
export async function checkpointIfDue(db: Database): Promise<void> {
  const { bytes } = await one(db.$queryRaw<{ bytes: number }[]>`
    SELECT (pg_current_wal_lsn() - redo_lsn)::float8 AS bytes FROM pg_control_checkpoint()`);
  if (bytes > LOG_FILE_BYTES) await db.$executeRaw`CHECKPOINT`;
}

/** Postgres's own tables come last, since the statistics among them quote rows of ours. */
async function tablesOf(db: Database): Promise<string[]> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT oid::regclass::text AS name FROM pg_class
    WHERE relkind = 'r' AND (relnamespace::regnamespace::text IN ('public', 'pgboss')
      OR relname = 'pg_statistic')
    ORDER BY relname = 'pg_statistic'`;
  return tables.map(({ name }) => name);
}

/** A table at a time, so that requests are answered in between. */
export async function vacuum(db: Database): Promise<void> {
  for (const table of await tablesOf(db)) await db.$executeRawUnsafe(`VACUUM ANALYZE ${table}`);
}

/** Gives free space back to the disk, and leaves nothing of deleted rows in the tables or the log. */
export async function compact({ db, config }: Pick<Services, 'db' | 'config'>): Promise<void> {
  // Analysing a table that is now empty would leave its old statistics in place.
  await db.$executeRaw`DELETE FROM pg_statistic WHERE starelid IN (SELECT relid FROM pg_stat_user_tables)`;
  await vacuum(db);
  for (const table of await tablesOf(db)) {
    const { bytes } = await one(db.$queryRaw<{ bytes: number }[]>`
      SELECT pg_total_relation_size(${table}::regclass)::float8 AS bytes`);
    // The copy is written twice: to its file, and to the log.
    const fits = freeBytes(config.DATA_DIR) > RESERVE_BYTES + 2 * bytes;
    if (fits && bytes <= MAX_REWRITTEN_BYTES) await db.$executeRawUnsafe(`VACUUM FULL ${table}`);
    await checkpointIfDue(db);
  }
  await db.$executeRaw`SELECT pg_switch_wal()`;
  await db.$executeRaw`CHECKPOINT`;
}
