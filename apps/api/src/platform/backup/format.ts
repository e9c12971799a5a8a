/**
 * A backup is a zip: `manifest.json`, each table as `rows/{table}.jsonl`, the mail that waits to be
 * sent, and the stored files under `files/`. It names the migrations that its rows fit.
 */
import * as z from 'zod';
import type { Config } from '../config';
import { migrationSql } from '../database/migrate';
import { keyedHash } from '../digest';
import { MIN_SECRET_LENGTH } from '../settings';

export const MANIFEST = 'manifest.json';
export const WAITING_MAIL = 'mail.jsonl';
export const FILES_PREFIX = 'files/';

/** Where the nightly backups lie among the stored files. No backup holds them. */
export const NIGHTLY_FOLDER = 'backups/';

export const manifestSchema = z.object({
  format: z.literal('playloft-backup-1'),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** How many rows each table has. */
  tables: z.record(z.string(), z.int()),
  sequences: z.record(z.string(), z.string().regex(/^\d+$/)),
  files: z.int(),
  /** Tells whether a site has the same JWT_SECRET, and nothing about it. */
  secretMark: z.string(),
  /** A secret that the site made for itself, of which its operator has no other copy. */
  generatedSecret: z.string().min(MIN_SECRET_LENGTH).optional(),
});

export type Manifest = z.output<typeof manifestSchema>;

export function rowsPath(table: string): string {
  return `rows/${table}.jsonl`;
}

export function secretMarkOf(config: Config): string {
  return keyedHash(config, 'backup', 'secret').slice(0, 8);
}

/** What these migrations create. Nothing else in a database is ours to copy or to drop. */
export async function objectsOf(
  migrations: string[],
  kind: 'TABLE' | 'TYPE' | 'SEQUENCE' | 'FUNCTION',
): Promise<string[]> {
  const sql = (await Promise.all(migrations.map(migrationSql))).join('\n');
  const creations = sql.matchAll(new RegExp(`^CREATE (?:OR REPLACE )?${kind} "?(\\w+)`, 'gm'));
  return [...new Set([...creations].map(([, name = '']) => name))];
}
