import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Environment } from '../platform/config';
import { playloft, serve } from '../testing/built-site';
import { bearerClient, clientOf } from '../testing/client';
import { addPlayer, registration } from '../testing/players';
import { freePort } from '../testing/ports';
import { query, removeFolder, temporaryFolder } from '../testing/postgres';
import { playBlockBurst } from '../testing/real-runs';
import { freshSite, testDatabase } from '../testing/site';
import { zipOf } from '../testing/zips';

async function newSettings(more: Environment = {}) {
  const DATA_DIR = await temporaryFolder();
  onTestFinished(() => removeFolder(DATA_DIR));
  const PORT = String(await freePort());
  return {
    url: `http://127.0.0.1:${PORT}`,
    DATA_DIR,
    PORT,
    HOST: '127.0.0.1',
    FEATURE_QUESTS: 'false',
    ...more,
  };
}

test('a backup of the embedded database, taken while serving, restores into Postgres', async () => {
  const small = await newSettings();
  const stopSmall = await serve(small);
  onTestFinished(() => stopSmall().then(() => {}));
  const { token } = await clientOf(small.url).call('user/user_register', registration());
  const before = bearerClient(small.url, token);
  await before.call('user/edit_profile', { address: 'A "quoted"\\ line\n\u2028é😀' });
  const { run_id, seed } = await before.call('games/start_run', { navigate: 'block-burst' });
  const run = await playBlockBurst(seed);
  await before.call('games/update_user_coins', { run_id, ...run });
  const { user_name: name } = await before.call('user/get_my_profile');
  await playloft(small, 'coins', 'adjust', name, '40', '--reason', 'For a look');
  await before.call('shop/buy_look', { look_id: 'back-fox' });
  await before.call('friends/get_friends');
  const { me } = await before.call('games/get_leaderboard_userV2');
  const { match_id, seat_token } = await before.call('matches/create', {
    navigate: 'crazy-eights',
  });
  await clientOf(small.url).call('matches/join', { match_id });
  const drawing = { match_id, seat_token, number: 0, move: { act: 'draw' } };
  const { seen } = await before.call('matches/play', drawing);
  const [zip, backup] = [join(small.DATA_DIR, 'game.zip'), join(small.DATA_DIR, 'site.backup')];
  await writeFile(zip, zipOf({ 'index.html': 'Uploaded' }));
  await playloft(small, 'games', 'import', zip, '--name', 'Mine', '--publish');
  await playloft(small, 'backup', backup);

  const database = await testDatabase();
  onTestFinished(() => database.stop().then(() => {}));
  const JWT_SECRET = await readFile(join(small.DATA_DIR, 'jwt-secret'), 'utf8');
  const large = await newSettings({ DATABASE_URL: database.url, JWT_SECRET });
  expect(await playloft(large, 'restore', backup)).toMatch(
    /^Restored \d+ rows and 1 files, as of \S+\n$/,
  );
  const stopLarge = await serve(large);
  onTestFinished(() => stopLarge().then(() => {}));

  const after = bearerClient(large.url, token);
  for (const path of [
    'user/get_my_profile',
    'games/get_coin_history',
    'games/get_best_scores',
    'games/get_replay',
    'user/get_achievements',
    'user/get_worn',
    'friends/get_friends',
  ] as const) {
    expect(await after.call(path, { run_id })).toEqual(await before.call(path, { run_id }));
  }
  expect(await after.call('matches/play', drawing)).toMatchObject({
    status: 'playing',
    moves: 1,
    seen,
  });
  const { frame } = await after.call('games/get_game_details', { navigate: 'mine' });
  expect(await (await fetch(large.url + frame!.opaque_url!)).text()).toMatch(/Uploaded$/);

  // Sequences go on from where they were, and the triggers are back.
  await playloft(
    large,
    'coins',
    'adjust',
    (await after.call('user/get_my_profile')).user_name,
    '5',
    '--reason',
    'Test',
  );
  expect((await after.call('games/get_leaderboard_userV2')).me).toMatchObject({
    rank: 1,
    score: me!.score + 5,
  });
  expect((await after.call('user/get_my_profile')).total_coin).toBe(me!.score - 40 + 5);
});

test('a truncated, damaged or foreign backup, or a site with data, is refused and nothing changes', async () => {
  const site = await freshSite();
  const { DATABASE_URL, DATA_DIR } = site.services.config;
  const [good, bad] = [join(DATA_DIR, 'good'), join(DATA_DIR, 'bad')];
  const restore = (...args: string[]) => playloft({ DATABASE_URL, DATA_DIR }, 'restore', ...args);
  const players = () => query(DATABASE_URL!, 'SELECT name FROM players');
  await addPlayer(site, 'Early');
  await playloft({ DATABASE_URL, DATA_DIR }, 'backup', good);
  await addPlayer(site, 'Late');
  await site.stop();

  const bytes = await readFile(good);
  for (const [content, cause] of [
    [bytes.subarray(0, -100), 'cut short'],
    [Buffer.from(bytes).fill(0, 4000, 4200), 'damaged'],
    [zipOf({ 'manifest.json': '{}' }), 'not written by'],
  ] as const) {
    await writeFile(bad, content);
    await expect(restore(bad, '--force')).rejects.toThrow(cause);
  }
  await expect(restore(good)).rejects.toThrow('add --force');
  expect(await players()).toHaveLength(2);
  await restore(good, '--force');
  expect(await players()).toEqual([{ name: 'Early' }]);
});
