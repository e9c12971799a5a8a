/** Throwaway databases for tests and benchmarks, from the best source that the machine has. */
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { connectionTo, embeddedUrl } from '../platform/database/connection';
import { type DatabaseServer, pipeOf, startEmbedded } from '../platform/database/embedded';
import { findPostgresPrograms, startCluster } from './cluster';

export interface Postgres {
  source: 'testcontainers' | 'installed programs' | 'PGlite';
  /** A server on which databases can be created. PGlite has none. */
  url: string | undefined;
  stop: () => Promise<unknown>;
}

export function temporaryFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'playloft-'));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

function dockerAnswers(): Promise<boolean> {
  return promisify(execFile)('docker', ['info'], { timeout: 20_000 }).then(
    () => true,
    () => false,
  );
}

async function startContainer(): Promise<DatabaseServer> {
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer('postgres:17-alpine').start();
  return { url: container.getConnectionUri(), stop: () => container.stop() };
}

export async function startPostgres(): Promise<Postgres> {
  if (await dockerAnswers()) return { source: 'testcontainers', ...(await startContainer()) };
  const programs = await findPostgresPrograms();
  if (programs) return { source: 'installed programs', ...(await startCluster(programs)) };
  if (process.env.CI)
    throw new Error('CI needs real Postgres: start Docker, or install postgresql');
  return { source: 'PGlite', url: undefined, stop: async () => {} };
}

export async function query<Row extends object>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new Client(connectionTo(url));
  await client.connect();
  try {
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** The address of the database that a running server keeps in its data folder. */
export function embeddedDatabaseIn(dataDir: string): string {
  return embeddedUrl(pipeOf(dataDir));
}

async function createEmbedded(template: string | undefined): Promise<DatabaseServer> {
  const folder = await temporaryFolder();
  if (template) await cp(template, folder, { recursive: true });
  const { url, stop } = await startEmbedded(folder);
  return { url, stop: () => stop().then(() => removeFolder(folder)) };
}

/** A new database on a server, or without one a new PGlite. It is empty, or a copy of `template`. */
export async function createDatabase(
  serverUrl: string | undefined,
  template?: string,
): Promise<DatabaseServer> {
  if (!serverUrl) return createEmbedded(template);
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(serverUrl, `CREATE DATABASE ${name} TEMPLATE ${template ?? 'template0'}`);
  return {
    url: new URL(`/${name}`, serverUrl).href,
    stop: () => query(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}
