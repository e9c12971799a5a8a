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

// The engine leaves a ten-second timer behind, which would hold up the server's start.
try {
  const applied = await apply(await text(process.stdin), await migrationNames());
  process.stdout.write(JSON.stringify(applied), () => process.exit(0));
} catch (error) {
  process.stderr.write(messageOf(error), () => process.exit(1));
}
