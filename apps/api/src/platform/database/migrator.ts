/** The process that `migrate` starts. It reads a database's address, and prints what it applied. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { MigrationDirectory } from '@prisma/schema-engine-wasm';
import { messageOf } from '../failure';
import { migrationNames, MIGRATIONS_DIR, migrationSql } from './migrate';
import { EVERY_TABLE, withSchemaEngine } from './schema-engine';

const LOCKFILE = 'migration_lock.toml';

async function readMigration(name: string): Promise<MigrationDirectory> {
  const value = await migrationSql(name);
  return { path: name, migrationFile: { path: 'migration.sql', content: { tag: 'ok', value } } };
}

async function apply(url: string, names: string[]): Promise<string[]> {
  const migrationsList = {
    baseDir: MIGRATIONS_DIR,
    lockfile: { path: LOCKFILE, content: await readFile(join(MIGRATIONS_DIR, LOCKFILE), 'utf8') },
    shadowDbInitScript: '',
    migrationDirectories: await Promise.all(names.map(readMigration)),
  };
  const { appliedMigrationNames } = await withSchemaEngine(url, (engine) =>
    engine.applyMigrations({ migrationsList, filters: EVERY_TABLE }),
  );
  return appliedMigrationNames;
}

try {
  console.log(JSON.stringify(await apply(await text(process.stdin), await migrationNames())));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
