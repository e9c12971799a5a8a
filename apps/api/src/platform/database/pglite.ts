/** PGlite on a folder. Left to itself it never syncs, so a power cut could take the whole database. */
import { execFile } from 'node:child_process';
import { existsSync, fstatSync, fsyncSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Extension, PGlite } from '@electric-sql/pglite';
import { BUNDLE_DIR } from '../../paths';
import { syncFolder, SYNCS_FOLDERS, syncTree } from '../disk';

/** The part of Emscripten's bridge to Node's files that PGlite's types leave out. */
interface NodeFiles {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  tryFSOperation: (operation: () => void) => void;
}

const SETTINGS = [
  // WebAssembly holds all of these from the start, and the system caches the same files anyway.
  'shared_buffers=24MB',
  // Emscripten drops the default, fdatasync, without a word.
  'wal_sync_method=fsync',
  // A recycled log file would keep rows that have been deleted.
  'wal_recycle=off',
  // So that a line of Postgres's log begins with its severity.
  'log_line_prefix=',
];

/** Emscripten reports fsync as done unless the file system has one of its own. */
function addFsync(module: object): void {
  const files: NodeFiles = Object(module).NODEFS;
  files.stream_ops.fsync = ({ nfd }) => {
    if (SYNCS_FOLDERS || fstatSync(nfd).isFile()) files.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

const syncing: Extension = {
  name: 'syncing',
  setup: async (_db, options) => ({
    emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] },
  }),
};

/** In a process of its own, since it takes some 600 MB, of which a server would never get a third back. */
async function create(folder: string): Promise<void> {
  // It takes seconds. Ctrl-C in that time must not leave half a database behind.
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [join(BUNDLE_DIR, 'pglite-maker.js'), draft]);
  await syncTree(draft);
  await rename(draft, folder);
  await syncFolder(dirname(folder));
}

/** `onCrash` hears of an error that a Postgres process does not outlive. */
export async function openPglite(folder: string, onCrash: (line: string) => void): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder);
  const { PGlite } = await import('@electric-sql/pglite');
  const db = await PGlite.create(folder, {
    extensions: { syncing },
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
    onStderr(line) {
      if (/^(PANIC|FATAL):/.test(line)) onCrash(line);
      return false;
    },
  });
  await db.exec("SET TimeZone = 'UTC'");
  return db;
}
