/** Once for all tests: the workers' bundle, a Postgres server, and a migrated database to copy. */
import type { TestProject } from 'vitest/node';
import { startEmbedded } from '../src/platform/database/embedded';
import { migrate } from '../src/platform/database/migrate';
import { query, removeFolder, startPostgres, temporaryFolder } from '../src/testing/postgres';
import { bundle } from './bundle';

async function templateOn(serverUrl: string): Promise<string> {
  await query(serverUrl, 'CREATE DATABASE migrated');
  await migrate(new URL('/migrated', serverUrl).href);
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
