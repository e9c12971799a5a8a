import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { addPlayer, returning } from '../../../testing/players';
import { rewardingSite } from '../../../testing/rewards';
import { addStaff } from '../../../testing/staff';

const NO_BADGES = { FEATURE_ACHIEVEMENTS: 'false' };
const SPORTS = { period: 'day', kind: 'games', category: 'Sports', goal: 2, coins: 25 } as const;
const THREE_DAYS = { period: 'week', kind: 'days', goal: 3, coins: 100 } as const;

test('everyone has the same three a day, which lead to different categories, and one a week', async () => {
  const site = await rewardingSite();
  const replica = await site.twin();
  const seen = new Set<string>();
  for (let day = 0; day < 8; day += 1) {
    const [here, there] = await Promise.all(
      [site, replica].map(({ visitor }) => visitor.call('user/get_quests')),
    );
    expect(there).toEqual(here);
    const { quests } = here!;
    expect(quests.map(({ period }) => period)).toEqual(['day', 'day', 'day', 'week']);
    expect(new Set(quests.slice(0, 3).map(({ category }) => category)).size).toBe(3);
    for (const { games, category, title } of quests) {
      expect(games.length, title).toBeGreaterThan(0);
      for (const game of games) expect(game.category).toContain(category ?? game.category[0]);
      expect(games.flatMap((game) => game.category)).not.toContain('Casino');
      seen.add(title);
    }
    site.clock.advance(DAY_MS);
  }
  expect(seen.size).toBeGreaterThan(8);
});

test('a quest pays once, by itself, and a missed day takes nothing away', async () => {
  const site = await rewardingSite([SPORTS, THREE_DAYS], NO_BADGES);
  const player = await addPlayer(site);
  await player.play(5, { navigate: 'goal-clash' });
  await player.play(6, { navigate: 'goal-clash' });
  await player.play(7);
  expect((await player.call('user/get_quests')).quests).toMatchObject([
    {
      title: 'Play 2 different sports games',
      progress: 1,
      done_at: null,
      games: [{ slug: '8ball-pool-pro' }, {}],
    },
    { title: 'Play on 3 days', progress: 1 },
  ]);
  expect(await player.play(8, { navigate: '8ball-pool-pro' })).toMatchObject({
    total_coin: 65,
    earned: { quests: [{ coins: 25 }] },
  });
  expect((await player.play(9, { navigate: '8ball-pool-pro' })).earned).toBeUndefined();

  site.clock.advance(2 * DAY_MS);
  await player.play(5);
  expect((await player.call('user/get_quests')).quests).toMatchObject([
    { progress: 0 },
    { progress: 2 },
  ]);
  site.clock.advance(2 * DAY_MS);
  expect((await player.play(5)).earned?.quests).toEqual([
    { title: 'Play on 3 days', coins: 100, points: 60 },
  ]);
  site.clock.advance(DAY_MS);
  expect((await player.call('user/get_quests')).quests).toMatchObject([
    { progress: 0 },
    { progress: 0 },
  ]);
  expect(await player.call('user/get_level')).toEqual({ level: 2, points: 75 });
});

test('a game is new until she plays it, and again after four weeks', async () => {
  const site = await rewardingSite(
    [{ period: 'day', kind: 'new_games', goal: 1, coins: 30 }],
    NO_BADGES,
  );
  const player = await addPlayer(site);
  const finishes = [];
  for (const days of [0, 27, 28]) {
    site.clock.advance(days * DAY_MS);
    finishes.push((await (await returning(site, player)).play(5)).earned?.quests.length);
  }
  expect(finishes).toEqual([1, undefined, 1]);
});

test('a void takes back a quest only if her other runs do not finish it', async () => {
  const site = await rewardingSite(
    [{ period: 'day', kind: 'runs', goal: 2, coins: 25 }],
    NO_BADGES,
  );
  const [player, moderator] = [await addPlayer(site), await addStaff(site, 'moderator')];
  const runs = [await player.play(5), await player.play(6), await player.play(7)];
  const balances = [];
  for (const { runId } of runs.slice(0, 2).toReversed()) {
    await moderator.call('admin/void_run', { run_id: runId, reason: 'A program' });
    balances.push((await player.call('games/get_user_coins')).total_coin);
  }
  expect(balances).toEqual([45, 10]);
  expect((await player.call('user/get_quests')).quests).toMatchObject([
    { progress: 1, done_at: null },
  ]);
  expect((await player.play(8)).total_coin).toBe(45);
});

test('an edit in the console holds from the next draw, and an impossible quest is never drawn', async () => {
  const site = await rewardingSite([SPORTS]);
  const [admin, moderator] = [await addStaff(site), await addStaff(site, 'moderator')];
  const [{ id } = { id: 0 }] = (await admin.call('admin/list_quests')).quests;
  const edit = { ...SPORTS, id, coins: 99, enabled: true };
  expect((await moderator.send('admin/save_quest', edit)).code).toBe(403);
  expect((await admin.send('admin/save_quest', { ...edit, goal: 0 })).message).toMatch(
    /from 1 to 200/,
  );
  await admin.call('admin/save_quest', edit);
  await admin.call('admin/save_quest', { ...SPORTS, category: 'Word', enabled: true });

  expect((await admin.call('admin/list_quests')).quests).toMatchObject([
    { is_current: true, is_possible: true },
    { is_current: false, is_possible: false },
  ]);
  expect((await site.visitor.call('user/get_quests')).quests).toMatchObject([{ coins: 25 }]);
  site.clock.advance(DAY_MS);
  expect((await site.visitor.call('user/get_quests')).quests).toMatchObject([{ coins: 99 }]);
});
