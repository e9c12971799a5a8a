/**
 * The promise on stored data: every release opens what an earlier one wrote. The files in
 * `testing/earlier` are named after their last migration, and are never written again. Each holds
 * one player with a paid run and a message. `.sql.gz` is from `pg_dump --inserts`.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, inject, onTestFinished, test } from 'vitest';
import { type Environment, loadConfig } from '../platform/config';
import { startServer } from '../server';
import { playloft } from '../testing/built-site';
import { bearerClient, clientOf } from '../testing/client';
import { PASSWORD } from '../testing/players';
import { query, removeFolder, temporaryFolder } from '../testing/postgres';
import { testDatabase } from '../testing/site';

const EARLIER = join(import.meta.dirname, '../testing/earlier');

async function emptySite() {
  const [database, DATA_DIR] = [await testDatabase(), await temporaryFolder()];
  onTestFinished(() => database.stop().then(() => removeFolder(DATA_DIR)));
  return { DATABASE_URL: database.url, DATA_DIR, PORT: '0', HOST: '127.0.0.1' };
}

async function logInTo(settings: Environment) {
  const server = await startServer(loadConfig(settings));
  onTestFinished(() => server.close());
  const { url, services } = server;
  const { token } = await clientOf(url).call('user/user_login', {
    email_address: 'early@example.com',
    password: PASSWORD,
  });
  const player = bearerClient(url, token);

  expect(await player.call('user/get_my_profile')).toMatchObject({
    user_name: 'Early Bird',
    total_coin: 10,
  });
  expect((await player.call('games/get_leaderboard_userV2', { period: 'all' })).me).toMatchObject({
    rank: 1,
    score: 10,
  });
  expect((await player.call('games/get_game_scoreboard')).runs).toMatchObject([
    { game: { slug: 'block-burst' }, coins_awarded: 10 },
  ]);
  expect(await services.db.message.findMany()).toMatchObject([
    { body: 'Written long ago', status: 'new' },
  ]);
  await player.call('games/start_run', { navigate: 'block-burst' });
  return { url, player };
}

const named = (ending: string) => readdirSync(EARLIER).filter((name) => name.endsWith(ending));

test.runIf(inject('postgresUrl')).each(named('.sql.gz'))('the database %s opens', async (name) => {
  const settings = await emptySite();
  await query(settings.DATABASE_URL, gunzipSync(readFileSync(join(EARLIER, name))).toString());
  await logInTo(settings);
});

test.each(named('.backup'))(
  'the backup %s restores, with its order and its upload',
  async (name) => {
    const settings = await emptySite();
    await playloft(settings, 'restore', join(EARLIER, name));
    const { url, player } = await logInTo(settings);
    const { purchase_history } = await player.call('admin/get_source_code_purchase_history');
    expect(purchase_history).toMatchObject([{ status: 'paid', value: '100.00' }]);
    const { frame } = await player.call('games/get_game_details', { navigate: 'early-upload' });
    expect(await (await fetch(url + frame!.url)).text()).toMatch(/An early upload$/);
  },
);
