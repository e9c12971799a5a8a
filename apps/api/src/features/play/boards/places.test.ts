import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../platform/clock';
import { addPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { foldBoards } from './buckets';

test('the weekly board rewards places across games, where coins rank who reached the cap first', async () => {
  const site = await freshSite({ settings: { DAILY_COIN_CAP: '20' } });
  const [early, good, cat] = [
    await addPlayer(site, 'Early'),
    await addPlayer(site, 'Good'),
    await addPlayer(site, 'Cat'),
  ];
  const table = async () => {
    site.clock.advance(MINUTE_MS);
    const { entries } = await site.visitor.call('games/get_weekly_leaderboard');
    return entries.map(({ user_name, score }) => `${user_name} ${score}`);
  };
  for (const navigate of ['chess', 'goal-clash']) await early.play(5, { navigate });
  for (const navigate of ['chess', 'goal-clash']) await good.play(800, { navigate });
  expect(
    (await cat.call('games/get_leaderboard_userV2', { period: 'day' })).entries[0]?.user_name,
  ).toBe('Early');
  expect(await table()).toEqual(['Good 200', 'Early 182']);

  await foldBoards(site.db, { bucketSize: 1, minChanges: 1 });
  const { runId: run_id } = await cat.play(900);
  expect(await table()).toEqual(['Good 191', 'Early 175', 'Cat 100']);
  expect((await early.call('games/get_weekly_leaderboard')).me).toMatchObject({ rank: 2, gap: 16 });

  await (await addStaff(site)).call('admin/void_run', { run_id, reason: 'A program' });
  expect(await table()).toEqual(['Good 200', 'Early 182']);
  site.clock.advance(7 * DAY_MS);
  expect(await table()).toEqual([]);
});
