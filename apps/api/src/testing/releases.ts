/**
 * Small sites that earlier releases wrote, each with a row in every table. They are never written
 * again. Their people are test accounts, whose password is "open sesame".
 */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, constants } from 'node:zlib';
import type { CallPath } from '@playloft/contracts';
import { temporaryFolder } from './postgres';

const FOLDER = join(import.meta.dirname, 'releases');
const ENDING = '.tar.br';

export const RELEASES = readdirSync(FOLDER)
  .filter((name) => name.endsWith(ENDING))
  .map((name) => name.slice(0, -ENDING.length));

/** What the release said of its site, just before it was stopped. */
interface Testimony {
  at: string;
  secret: string;
  /** Logins, by the names in `answers`. */
  tokens: Record<string, string>;
  picture: string;
  rows: Record<string, number>;
  answers: { as: string; path: CallPath; request: object; answer: object }[];
  /** Cat's, with a run in progress, three in the outbox, a favourite and an upload's save. */
  localStorage: { name: string; value: string }[];
}

export interface Release extends Testimony {
  /** Holds the three below. The caller removes it. */
  folder: string;
  dataDir: string;
  backup: string;
  /** From `pg_dump --inserts`. Its files are those in `dataDir`. */
  dump: string;
}

export async function unpackRelease(version: string): Promise<Release> {
  const folder = await temporaryFolder();
  const input = brotliDecompressSync(readFileSync(join(FOLDER, version + ENDING)), {
    params: { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 },
  });
  const { status, stderr } = spawnSync('tar', ['-xf', '-'], { input, cwd: folder });
  if (status !== 0) throw new Error(`The site of ${version} was not unpacked: ${String(stderr)}`);
  const testimony: Testimony = JSON.parse(readFileSync(join(folder, 'testimony.json'), 'utf8'));
  return {
    ...testimony,
    folder,
    dataDir: join(folder, 'data'),
    backup: join(folder, 'site.backup'),
    dump: join(folder, 'dump.sql'),
  };
}
