/** Once for all tests: the workers' bundle, a Postgres server, and a migrated database to copy. */
import type { TestProject } from 'vitest/node';
import { migrate } from '../src/platform/database/migrate';
import { query, startPostgres } from '../src/testing/postgres';
import { bundle } from './bundle';

export default async function setup(project: TestProject): Promise<() => Promise<unknown>> {
  const [postgres] = await Promise.all([startPostgres(), bundle()]);
  console.log(`Test databases: ${postgres.source}`);
  if (postgres.url) {
    await query(postgres.url, 'CREATE DATABASE migrated');
    await migrate(new URL('/migrated', postgres.url).href);
  } else {
    console.log('PGlite runs one query at a time. Races need Docker or an installed Postgres.');
  }
  project.provide('postgresUrl', postgres.url ?? null);
  return postgres.stop;
}
