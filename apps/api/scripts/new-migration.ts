/** Writes the migration from the committed schema to the edited one: `pnpm migration add_orders`. */
import { execFileSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PRISMA_DIR } from '../src/paths';
import { migrationNames } from '../src/platform/database/migrate';
import { readSchema } from '../src/platform/database/schema-engine';
import { createDatabase, startPostgres } from '../src/testing/postgres';
import { schemaDiff } from '../src/testing/schema-diff';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the migration, as in: pnpm migration add_orders');

const committed = execFileSync('git', ['show', 'HEAD:prisma/schema.prisma'], { encoding: 'utf8' });
const number = String((await migrationNames()).length + 1).padStart(4, '0');
const folder = join(PRISMA_DIR, 'migrations', `${number}_${name}`);

const postgres = await startPostgres();
const database = await createDatabase(postgres.url);
const sql = await schemaDiff(database.url, committed, await readSchema());
await database.stop();
await postgres.stop();

await mkdir(folder);
await writeFile(join(folder, 'migration.sql'), sql);
console.log(`Wrote ${folder}`);
