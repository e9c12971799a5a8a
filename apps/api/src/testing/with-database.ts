import { connect, type Database } from '../platform/database/client';
import { migrate } from '../platform/database/migrate';
import { createDatabase, startPostgres } from './postgres';

/** Lends a migrated, empty database with no server in front of it. */
export async function withDatabase<Result>(
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const postgres = await startPostgres();
  const database = await createDatabase(postgres.url);
  const db = connect(database.url, 2);
  try {
    await migrate(database.url);
    return await work(db);
  } finally {
    await db.$disconnect();
    await database.stop();
    await postgres.stop();
  }
}
