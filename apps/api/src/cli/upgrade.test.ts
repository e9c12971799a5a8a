/** The promise on stored data: whatever a release stored opens whole, and gives the same answers. */
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '@playloft/engine/rules';
import { loadRules } from '@playloft/games/server';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { type Environment, loadConfig } from '../platform/config';
import { startServer } from '../server';
import { playloft } from '../testing/built-site';
import { bearerClient, clientOf } from '../testing/client';
import { readMailbox } from '../testing/mailbox';
import { query, removeFolder } from '../testing/postgres';
import { type Release, RELEASES, unpackRelease } from '../testing/releases';
import { testDatabase } from '../testing/site';
import { startStripeStandIn } from '../testing/stripe';

/** A ranking's bookkeeping, which any start may fold or rebuild. */
const REWRITTEN = ['board_buckets', 'board_changes'];

async function unpack(version: string) {
  const release = await unpackRelease(version);
  onTestFinished(() => removeFolder(release.folder));
  return release;
}

async function emptyDatabase() {
  const { url, stop } = await testDatabase();
  onTestFinished(() => stop().then(() => {}));
  return url;
}

/** Starts today's server at the moment when the release's stopped. */
async function expectWhole(release: Release, stores: Environment) {
  const stripe = await startStripeStandIn();
  onTestFinished(stripe.stop);
  const features = { FEATURE_STORE: 'true', FEATURE_REFERRAL: 'true', ...stripe.settings };
  const config = loadConfig({ PORT: '0', HOST: '127.0.0.1', ...features, ...stores });
  const server = await startServer(config, { clock: { now: () => new Date(release.at) } });
  onTestFinished(() => server.close());
  const { url, services } = server;
  const as = (name: string) => bearerClient(url, release.tokens[name]!);

  for (const [table, count] of Object.entries(release.rows)) {
    if (REWRITTEN.includes(table)) continue;
    const rows = await query(services.databaseUrl, `SELECT FROM ${table}`);
    expect.soft(rows.length, table).toBeGreaterThanOrEqual(count);
  }

  for (const { as: name, path, request, answer } of release.answers) {
    const { body, message } = await as(name).send(path, request);
    expect.soft(body ?? message, `${path} ${JSON.stringify(request)}`).toMatchObject(answer);
  }

  for (const { path, request } of release.answers) {
    if (path !== 'games/get_replay') continue;
    const run = (await as('Ann').send(path, request)).body!;
    const again = verify(await loadRules(run.game.slug), run, run);
    expect(again).toMatchObject({ score: run.score });
  }

  const login = { email_address: 'bob@example.com', password: 'open sesame' };
  expect((await clientOf(url).send('user/user_login', login)).code).toBe(200);
  const banned = { ...login, email_address: 'dan@example.com' };
  expect((await clientOf(url).send('user/user_login', banned)).code).not.toBe(200);

  const download = await as('Ann').call('shop/source_code_downlaod', { game_id: 1 });
  const { pathname, search } = new URL(download.url, url);
  expect(await (await fetch(url + pathname + search)).text()).toContain('README.md');
  expect((await fetch(url + release.picture)).headers.get('content-type')).toMatch(/^image/);
  return services;
}

describe.each(RELEASES)('the site of release %s', (version) => {
  test('opens from its data folder', async () => {
    const release = await unpack(version);
    await expectWhole(release, { DATA_DIR: release.dataDir });
  });

  test('opens from its backup, and sends the mail that waited', async () => {
    const release = await unpack(version);
    const DATA_DIR = join(release.folder, 'new');
    const stores = { DATA_DIR, DATABASE_URL: await emptyDatabase(), JWT_SECRET: release.secret };
    await playloft(stores, 'restore', release.backup);
    const { jobs } = await expectWhole(release, stores);
    await jobs.drain('mail');
    expect(await readMailbox(DATA_DIR, 'bob@example.com')).toMatchObject([
      { link: expect.stringContaining('reset') },
    ]);
  });

  test.runIf(inject('postgresUrl'))('opens from its Postgres', async () => {
    const release = await unpack(version);
    const DATABASE_URL = await emptyDatabase();
    await query(DATABASE_URL, readFileSync(release.dump, 'utf8'));
    rmSync(join(release.dataDir, 'postgres'), { recursive: true });
    await expectWhole(release, { DATABASE_URL, DATA_DIR: release.dataDir });
  });
});
