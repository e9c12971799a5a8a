/** Opens a backup, and proves it whole and ours before anything is done with it. */
import { json } from 'node:stream/consumers';
import { migrationNames } from '../database/migrate';
import { messageOf } from '../failure';
import { isFileKey } from '../files/files';
import { readToEnd, withZip, type ZippedFile } from '../zip/reader';
import {
  FILES_PREFIX,
  type Manifest,
  MANIFEST,
  manifestSchema,
  objectsOf,
  rowsPath,
  WAITING_MAIL,
} from './format';

export interface Backup {
  manifest: Manifest;
  /** The lines of one of its entries, some hundreds at a time. */
  linesOf(path: string): AsyncGenerator<string[]>;
  stored: ZippedFile[];
}

const MAX_MANIFEST_BYTES = 2 ** 20;

/** Not readline, which also breaks at characters that JSON leaves inside its strings. */
async function* batchesOf(entry: ZippedFile | undefined): AsyncGenerator<string[]> {
  let unfinished = '';
  let lines: string[] = [];
  for await (const text of entry?.read().setEncoding('utf8') ?? []) {
    const parts = (unfinished + text).split('\n');
    unfinished = parts.pop() ?? '';
    lines.push(...parts);
    if (lines.length < 500) continue;
    yield lines;
    lines = [];
  }
  if (lines.length > 0) yield lines;
}

async function checked(entries: ZippedFile[]): Promise<Backup> {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const listing = byPath.get(MANIFEST);
  const stated =
    listing && listing.bytes < MAX_MANIFEST_BYTES ? await json(listing.read()) : undefined;
  const manifest = manifestSchema.safeParse(stated).data;
  if (!manifest) throw new Error('It was not written by `playloft backup`');

  const known = await migrationNames();
  const stranger = manifest.migrations.find((name, index) => name !== known[index]);
  if (stranger)
    throw new Error(`It comes from a newer or another release, with the migration ${stranger}`);
  const ours = await objectsOf(manifest.migrations, 'TABLE');
  const tables = Object.keys(manifest.tables);
  const stored = entries.filter(({ path }) => path.startsWith(FILES_PREFIX));
  const isComplete =
    [WAITING_MAIL, ...tables.map(rowsPath)].every((path) => byPath.has(path)) &&
    tables.every((table) => ours.includes(table)) &&
    stored.length === manifest.files &&
    stored.every(({ path }) => isFileKey(path));
  if (!isComplete) throw new Error('Its contents do not match its manifest');

  for (const entry of entries) await readToEnd(entry);
  return { manifest, stored, linesOf: (path) => batchesOf(byPath.get(path)) };
}

export async function withBackup<Result>(
  file: string,
  work: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  let isSound = false;
  try {
    return await withZip(file, { maxEntries: Infinity, admit: () => true }, async (entries) => {
      const backup = await checked(entries);
      isSound = true;
      return work(backup);
    });
  } catch (error) {
    if (isSound) throw error;
    throw new Error(
      `${file} is not a backup that can be restored, and nothing was changed. ${messageOf(error)}`,
    );
  }
}
