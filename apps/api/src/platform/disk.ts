/** The disk under DATA_DIR: whether it has room, and how a file comes to outlast a power cut. */
import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, statfsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from './failure';

/** Four of Postgres's log files. It cannot go on without the next one, so writes stop before that. */
export const RESERVE_BYTES = 64 * 2 ** 20;

/** Ends the name of a file that is still being written. */
export const UNFINISHED = '.part';

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function hasRoom(folder: string): boolean {
  return freeBytes(folder) >= RESERVE_BYTES;
}

export function diskFull(folder: string): Error {
  const reserve = `${RESERVE_BYTES / 2 ** 20} MB`;
  return new Error(`The disk of ${folder} is full. It needs ${reserve} free, so make room on it.`);
}

/** The system's words, ours, and those of a database that has stopped writing for want of room. */
const FULL_WORDS =
  /no space left on device|quota exceeded|disk of .* is full|read-only transaction/i;

export function isDiskFull(error: unknown): boolean {
  return FULL_WORDS.test(messageOf(error));
}

/** Windows journals names by itself, and cannot sync a folder. */
export const SYNCS_FOLDERS = process.platform !== 'win32';

async function sync(path: string, access: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, access);
  await handle.sync().finally(() => handle.close());
}

/** A new name is safe only once the folder that holds it is synced. */
export async function syncFolder(folder: string): Promise<void> {
  if (SYNCS_FOLDERS) await sync(folder, 'r');
}

export function syncFolderNow(folder: string): void {
  if (!SYNCS_FOLDERS) return;
  const handle = openSync(folder, 'r');
  fsyncSync(handle);
  closeSync(handle);
}

export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, 'r+'));
  }
  await syncFolder(folder);
}

async function makeFolder(folder: string): Promise<void> {
  const firstMade = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!firstMade) return;
  for (let made = folder; made.length >= firstMade.length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/** Once this returns the file is on disk. Until then, and if it fails, nobody sees any of it. */
export async function writeWhole(
  path: string,
  write: (draft: string) => Promise<unknown>,
): Promise<void> {
  const draft = `${path}.${randomUUID()}${UNFINISHED}`;
  await makeFolder(dirname(path));
  try {
    await write(draft);
    await sync(draft, 'r+');
    await rename(draft, path);
    await syncFolder(dirname(path));
  } finally {
    await rm(draft, { force: true });
  }
}
