/**
 * Postgres inside this process (PGlite), behind a pipe so that the same driver serves it and a real
 * server. One process owns the folder; a command that finds it owned connects to the pipe.
 */
import { mkdir, rm } from 'node:fs/promises';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sha256 } from '../digest';
import { diskFull, hasRoom } from '../disk';
import { embeddedUrl } from './connection';
import { lockFolder } from './folder-lock';
import { openSession } from './session';
import { serveSocket } from './socket-server';

export interface DatabaseServer {
  url: string;
  stop: () => Promise<unknown>;
}

const SOCKET_NAME = '.s.PGSQL.5432';
const MAX_SOCKET_PATH_BYTES = 100;

/** A named pipe on Windows. Elsewhere a socket file in the data folder, if that path is short enough. */
export function pipeOf(dataDir: string, platform = process.platform): string {
  const name = `playloft-${sha256(dataDir).slice(0, 12)}`;
  if (platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inside = join(dataDir, 'socket', SOCKET_NAME);
  const fits = Buffer.byteLength(inside) <= MAX_SOCKET_PATH_BYTES;
  return fits ? inside : join(tmpdir(), name, SOCKET_NAME);
}

/** The database of a process that already owns the folder, if one does. */
export function findEmbedded(dataDir: string): Promise<DatabaseServer | undefined> {
  const pipe = pipeOf(dataDir);
  return new Promise((resolve) => {
    const probe = createConnection(pipe);
    probe.once('error', () => resolve(undefined));
    probe.once('connect', () => {
      probe.end();
      resolve({ url: embeddedUrl(pipe), stop: async () => {} });
    });
  });
}

/** The pipe asks for no password, so only this user may reach it. Returns what clears it away. */
async function prepareFolderOf(pipe: string): Promise<() => Promise<void>> {
  if (process.platform === 'win32') return async () => {};
  const remove = (): Promise<void> => rm(dirname(pipe), { recursive: true, force: true });
  await remove();
  await mkdir(dirname(pipe), { mode: 0o700 });
  return remove;
}

export async function startEmbedded(dataDir: string): Promise<DatabaseServer> {
  if (!hasRoom(dataDir)) throw diskFull(dataDir);
  const unlock = await lockFolder(dataDir);
  const session = await openSession(dataDir);
  const pipe = pipeOf(dataDir);
  const clearAway = await prepareFolderOf(pipe);
  const stopServing = await serveSocket(session, pipe);

  return {
    url: embeddedUrl(pipe),
    async stop() {
      await stopServing();
      await session.close();
      await clearAway();
      await unlock();
    },
  };
}
