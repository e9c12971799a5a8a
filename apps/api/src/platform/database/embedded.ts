/**
 * Postgres inside this process (PGlite), behind a socket file so that the same driver serves it and
 * a real server. One process owns the folder; a command that finds it owned connects to the socket.
 */
import { existsSync } from 'node:fs';
import { chmod, mkdir, rename, rm } from 'node:fs/promises';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { sha256 } from '../digest';
import { lockFolder } from './folder-lock';
import { serveSocket } from './socket-server';

export interface DatabaseServer {
  url: string;
  stop: () => Promise<unknown>;
}

const SOCKET_NAME = '.s.PGSQL.5432';
const MAX_SOCKET_PATH_BYTES = 100;

/** In the data folder, unless that path is too long for a socket. */
function socketDir(dataDir: string): string {
  const inside = join(dataDir, 'socket');
  const fits = Buffer.byteLength(join(inside, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES;
  return fits ? inside : join(tmpdir(), `playloft-${sha256(dataDir).slice(0, 12)}`);
}

/** The port is part of the socket file's name, and left out it would be taken from PGPORT. */
function socketUrl(dataDir: string): string {
  return `postgres://postgres@localhost:5432/postgres?embedded=true&sslmode=disable&host=${encodeURIComponent(socketDir(dataDir))}`;
}

/** The database of a process that already owns the folder, if one does. */
export function findEmbedded(dataDir: string): Promise<DatabaseServer | undefined> {
  return new Promise((resolve) => {
    const probe = createConnection(join(socketDir(dataDir), SOCKET_NAME));
    probe.once('error', () => resolve(undefined));
    probe.once('connect', () => {
      probe.end();
      resolve({ url: socketUrl(dataDir), stop: async () => {} });
    });
  });
}

async function prepareSocket(dataDir: string): Promise<string> {
  const folder = socketDir(dataDir);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });
  return join(folder, SOCKET_NAME);
}

async function openPglite(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  if (!existsSync(folder)) {
    // Creating it takes seconds. Ctrl-C in that time must not leave half a database behind.
    const draft = `${folder}.draft`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  return PGlite.create(folder);
}

export async function startEmbedded(dataDir: string): Promise<DatabaseServer> {
  const unlock = await lockFolder(dataDir);
  const db = await openPglite(join(dataDir, 'postgres'));
  await db.exec("SET TimeZone = 'UTC'");

  // The socket asks for no password, so only this user may open it.
  const path = await prepareSocket(dataDir);
  const stopServing = await serveSocket(db, path);
  await chmod(path, 0o600);

  return {
    url: socketUrl(dataDir),
    async stop() {
      await stopServing();
      await db.close();
      await rm(socketDir(dataDir), { recursive: true, force: true });
      await unlock();
    },
  };
}
