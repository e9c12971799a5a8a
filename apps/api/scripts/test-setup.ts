/** Once for all tests: the workers' bundle, a Postgres server, and a migrated database to copy. */
import { PgBoss } from 'pg-boss';
import type { TestProject } from 'vitest/node';
import { startEmbedded } from '../src/platform/database/embedded';
import { migrate } from '../src/platform/database/migrate';
import { query, removeFolder, startPostgres, temporaryFolder } from '../src/testing/postgres';
import { bundle } from './bundle';

async function templateOn(serverUrl: string): Promise<string> {
  // Each test copies and drops a database, and none outlives the machine.
  await query(serverUrl, 'ALTER SYSTEM SET fsync = off');
  await query(serverUrl, 'SELECT pg_reload_conf()');
  await query(serverUrl, 'CREATE DATABASE migrated');
  const url = new URL('/migrated', serverUrl).href;
  await migrate(url);
  await (await new PgBoss(url).start()).stop();
  return 'migrated';
}

async function embeddedTemplate(): Promise<string> {
  console.log('PGlite runs one query at a time. Races need Docker or an installed Postgres.');
  const folder = await temporaryFolder();
  const { url, stop } = await startEmbedded(folder);
  await migrate(url);
  await stop();
  return folder;
}

export default async function setup(project: TestProject): Promise<() => Promise<unknown>> {
  const [{ source, url, stop }] = await Promise.all([startPostgres(), bundle()]);
  console.log(`Test databases: ${source}`);
  const template = url ? await templateOn(url) : await embeddedTemplate();
  project.provide('postgresUrl', url ?? null);
  project.provide('template', template);
  return url ? stop : () => removeFolder(template);
}
