import { expect, inject, onTestFinished, test } from 'vitest';
import { addPlayer } from '../../testing/players';
import { query } from '../../testing/postgres';
import { schemaDiff } from '../../testing/schema-diff';
import { freshSite, testDatabase } from '../../testing/site';
import { migrate, migrationNames } from './migrate';
import { readSchema } from './schema-engine';

async function emptyDatabase() {
  const { url, stop } = await testDatabase();
  onTestFinished(async () => {
    await stop();
  });
  return url;
}

function catalogueOf(url: string) {
  return query(
    url,
    `SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default) AS line
     FROM information_schema.columns WHERE table_schema = 'public' AND table_name !~ '^_prisma'
     UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename !~ '^_prisma'
     UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'
     UNION SELECT enumtypid::regtype || ' ' || enumlabel FROM pg_enum
     ORDER BY line`,
  );
}

test('the migrations build what schema.prisma describes', async () => {
  const [migrated, described] = [await emptyDatabase(), await emptyDatabase()];
  await migrate(migrated);
  await query(described, await schemaDiff(described, undefined, await readSchema()));
  expect(await catalogueOf(migrated)).toEqual(await catalogueOf(described));
});

test.runIf(inject('postgresUrl'))('two processes that start together migrate once', async () => {
  const url = await emptyDatabase();
  const applied = await Promise.all([migrate(url), migrate(url)]);
  expect(applied.flat()).toEqual(await migrationNames());
});

test('a migration that stops half-way leaves nothing, and runs again at the next start', async () => {
  const url = await emptyDatabase();
  await query(url, 'CREATE SEQUENCE run_arrivals');
  await expect(migrate(url)).rejects.toThrow('already exists');
  await query(url, 'DROP SEQUENCE run_arrivals');
  expect(await migrate(url)).toEqual((await migrationNames()).slice(1));
});

test('Postgres itself guards the ledger', async () => {
  const site = await freshSite();
  const player = await addPlayer(site);
  const { runId } = await player.play(50);
  const { ledgerEntry } = site.db;
  const line = { playerId: player.id, note: '', createdAt: new Date(), countsAt: new Date() };

  await expect(ledgerEntry.updateMany({ data: { amount: 99 } })).rejects.toThrow('never rewritten');
  await expect(ledgerEntry.deleteMany()).rejects.toThrow('never rewritten');
  await expect(
    ledgerEntry.create({ data: { ...line, amount: 10, reason: 'run', subject: runId } }),
  ).rejects.toThrow('Unique constraint');
  await expect(
    ledgerEntry.create({ data: { ...line, amount: -11, reason: 'adjustment' } }),
  ).rejects.toThrow('balance_is_never_negative');
});
