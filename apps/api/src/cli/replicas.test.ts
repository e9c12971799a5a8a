/** Two real processes on one Postgres and one S3 store, with nothing else in common. */
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { range } from '@playloft/engine/rules';
import { expect, inject, onTestFinished, test } from 'vitest';
import { migrationNames } from '../platform/database/migrate';
import { WITHOUT_BONUSES } from '../testing/bonuses';
import { hasSeaweed, startBucket } from '../testing/bucket';
import { playloft, playloftWithInput, serve } from '../testing/built-site';
import { bearerClient, clientOf } from '../testing/client';
import { readMailbox } from '../testing/mailbox';
import { PASSWORD, registration } from '../testing/players';
import { freePort } from '../testing/ports';
import { query, removeFolder, temporaryFolder } from '../testing/postgres';
import { playBlockBurst } from '../testing/real-runs';
import { testDatabase } from '../testing/site';
import { zipOf } from '../testing/zips';

async function startReplica(shared: Record<string, string>) {
  const own = { DATA_DIR: await temporaryFolder(), PORT: String(await freePort()) };
  const settings = { ...WITHOUT_BONUSES, ...shared, ...own, HOST: '127.0.0.1' };
  const stop = await serve(settings);
  onTestFinished(() => stop().then(() => removeFolder(own.DATA_DIR)));
  const url = `http://127.0.0.1:${own.PORT}`;
  return {
    url,
    settings,
    stop,
    visitor: clientOf(url),
    as: (token: string) => bearerClient(url, token),
  };
}

test.runIf(process.env.CI || (inject('postgresUrl') && hasSeaweed()))(
  'replicas agree',
  async () => {
    const [database, bucket] = await Promise.all([testDatabase(), startBucket()]);
    onTestFinished(() => database.stop().then(bucket.stop));
    const shared = {
      ...bucket.settings,
      DATABASE_URL: database.url,
      JWT_SECRET: randomBytes(32).toString('hex'),
    };
    const [one, other] = await Promise.all([startReplica(shared), startReplica(shared)]);

    // Starting together migrates and seeds once.
    expect(await query(database.url, 'SELECT FROM _prisma_migrations')).toHaveLength(
      (await migrationNames()).length,
    );
    expect(await query(database.url, 'SELECT FROM events')).toHaveLength(1);

    // Logins, boards and logouts.
    const form = registration();
    const { token } = await one.visitor.call('user/user_register', form);
    const { run_id, seed } = await other
      .as(token)
      .call('games/start_run', { navigate: 'block-burst' });
    const run = await playBlockBurst(seed);
    await Promise.all(
      [one, other].map((site) =>
        site.as(token).call('games/update_user_coins', { run_id, ...run }),
      ),
    );
    for (const site of [one, other]) {
      expect((await site.as(token).call('games/get_leaderboard_userV2')).me).toMatchObject({
        rank: 1,
        score: 10,
      });
    }
    await one.as(token).call('user/logout');
    expect((await other.as(token).send('user/get_my_profile')).code).toBe(401);

    // Wrong passwords count toward one limit.
    const logIn = (site: typeof one, password: string) =>
      site.visitor.send('user/user_login', { ...form, password });
    for (const attempt of range(10)) await logIn(attempt % 2 ? one : other, 'wrong one');
    expect((await logIn(one, PASSWORD)).code).toBe(429);

    // A game that one receives is listed and served by the other.
    const staff = { email_address: 'ops@example.com', password: 'a long staff password' };
    await playloftWithInput(one.settings, staff.password, [
      'staff',
      'create',
      '--email',
      staff.email_address,
      '--role',
      'admin',
    ]);
    const admin = one.as((await other.visitor.call('admin/login', staff)).token);
    const found = async () =>
      (await other.visitor.call('games/list_games', { query: 'zzyzx' })).total;
    const large = randomBytes(6 * 2 ** 20);
    const zip = zipOf({ 'index.html': 'Hello', 'empty.js': '', 'large.bin': large });
    const game = (await admin.upload('admin/upload_game', zip, { name: 'Zzyzx' })).body!;
    const page = other.url + game.frame!.opaque_url!;
    expect(await found()).toBe(0);
    await admin.call('admin/edit_game', { id: game.id, hidden: false });
    expect([await found(), await (await fetch(page)).text()]).toEqual([
      1,
      expect.stringMatching(/Hello$/),
    ]);
    expect(
      large.equals(Buffer.from(await (await fetch(new URL('large.bin', page))).arrayBuffer())),
    ).toBe(true);
    expect((await fetch(new URL('empty.js', page))).status).toBe(200);
    expect(await playloft(one.settings, 'backup', join(one.settings.DATA_DIR, 'b.zip'))).toContain(
      '3 files',
    );
    const damaged = zipOf({ 'index.html': '', 'a.js': 'x'.repeat(99) }).fill(7, 80, 84);
    expect((await admin.upload('admin/upload_game', damaged)).code).toBe(201);
    await admin.call('admin/delete_game', { id: game.id });
    expect((await fetch(page)).status).toBe(404);

    // Each job runs once, whichever process takes it.
    const contact = { name: 'Ann', email_address: 'ann@example.com', message: 'Hello' };
    await Promise.all(
      range(12).map((index) =>
        (index % 2 ? one : other).visitor.call('user/contact_us', {
          ...contact,
          subject: `Number ${index}`,
        }),
      ),
    );
    const unsent = "SELECT FROM pgboss.job WHERE name = 'mail' AND state <> 'completed'";
    await expect.poll(() => query(database.url, unsent)).toEqual([]);
    const boxes = [one, other].map(({ settings }) =>
      readMailbox(settings.DATA_DIR, 'postmaster@localhost'),
    );
    expect((await Promise.all(boxes)).flat()).toHaveLength(12);
    expect(await Promise.all([one.stop(), other.stop()])).toEqual([0, 0]);
  },
);
