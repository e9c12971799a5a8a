/**
 * The backup was written by release 0.1.0, before levels were varied and runs were timed. Ann has a
 * run in each game with designed levels. She and Bob drove the same line in the Parking Cup, and he
 * holds an open ticket.
 */
import { join } from 'node:path';
import { verify } from '@playloft/engine/rules';
import { loadRules } from '@playloft/games/server';
import { expect, onTestFinished, test } from 'vitest';
import { loadConfig } from '../../../platform/config';
import { startServer } from '../../../server';
import { playloft } from '../../../testing/built-site';
import { bearerClient, clientOf } from '../../../testing/client';
import { PASSWORD } from '../../../testing/players';
import { query, removeFolder, temporaryFolder } from '../../../testing/postgres';
import { testDatabase } from '../../../testing/site';

const BACKUP = join(import.meta.dirname, '../../../testing/releases/0.1.0-runs.backup');
const OPEN_RUN = {
  run_id: 'ec0936fb-69d3-41f5-af25-7623cfa7ea2d',
  ticks: 210,
  log: [
    [0, { x: -85, y: -42 }],
    [105, { x: 85, y: -42 }],
  ],
};

async function restoredSite() {
  const [database, DATA_DIR] = [await testDatabase(), await temporaryFolder()];
  onTestFinished(() => database.stop().then(() => removeFolder(DATA_DIR)));
  const settings = { DATABASE_URL: database.url, DATA_DIR, PORT: '0', HOST: '127.0.0.1' };
  await playloft(settings, 'restore', BACKUP);
  await query(
    database.url,
    "UPDATE runs SET started_at = now() - interval '1 day' WHERE status = 'started'",
  );
  const server = await startServer(loadConfig(settings));
  onTestFinished(() => server.close());
  return async (email_address: string) => {
    const login = { email_address, password: PASSWORD };
    const { token } = await clientOf(server.url).call('user/user_login', login);
    return bearerClient(server.url, token);
  };
}

test('the scores, coins, replays, event and open ticket of release 0.1.0 all stand', async () => {
  const logIn = await restoredSite();
  const [ann, bob] = [await logIn('ann@example.com'), await logIn('bob@example.com')];

  const { bests } = await ann.call('games/get_best_scores');
  expect(Object.fromEntries(bests.map(({ game, score }) => [game.slug, score]))).toEqual({
    'parking-pro-xtreme': 3162 + 3302,
    'hill-top-heroes': 2136,
    'crystal-caves': 1290,
    'can-hitter-delight': 1505,
    'ball-collector-challenge': 1300,
  });
  for (const { replay_id } of bests) {
    const replay = await ann.call('games/get_replay', { run_id: replay_id! });
    const verdict = verify(await loadRules(replay.game.slug), replay, replay);
    expect(verdict).toMatchObject({ ok: true, score: replay.score });
  }
  expect((await ann.call('games/get_user_coins')).total_coin).toBe(60);
  expect((await ann.call('games/get_event_leaderboard')).entries).toMatchObject([
    { user_name: 'Ann', score: 3302 },
    { user_name: 'Bob', score: 3302 },
  ]);

  const receipt = await bob.call('games/update_user_coins', OPEN_RUN);
  const { badges, quests } = receipt.earned!;
  const total = [...badges, ...quests].reduce((sum, { coins }) => sum + coins, 20);
  expect(receipt).toMatchObject({ coins_awarded: 10, total_coin: total, note: null });
  expect((await bob.call('games/get_leaderboard_userV2', { period: 'all' })).me?.score).toBe(total);
  // Her runs from before there were achievements count towards them.
  expect((await ann.call('user/get_achievements')).achievements).toContainEqual(
    expect.objectContaining({ id: 'explorer', progress: 5 }),
  );
});
