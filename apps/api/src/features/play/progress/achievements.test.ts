import { expect, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../platform/clock';
import { busy } from '../../../platform/failure';
import { runScoring } from '../../../testing/games';
import { addPlayer, returning, type TestPlayer } from '../../../testing/players';
import { rewardingSite } from '../../../testing/rewards';
import { addStaff } from '../../../testing/staff';

const earnedBy = async (player: TestPlayer) =>
  (await player.call('user/get_achievements')).achievements
    .filter(({ earned_at }) => earned_at)
    .map(({ id }) => id);
const balanceOf = async (player: TestPlayer) =>
  (await player.call('games/get_user_coins')).total_coin;
const localRun = (score: number, navigate = 'chess') => ({
  navigate,
  rules_version: 1,
  seed: 7,
  level: 1,
  options: {},
  ...runScoring(score),
});

test('a run earns its achievements and their coins once, however often it or its like is sent', async () => {
  const site = await rewardingSite([]);
  const player = await addPlayer(site);
  const { run_id } = await player.call('games/start_run', { navigate: 'chess' });
  const send = () => player.call('games/update_user_coins', { run_id, ...runScoring(400) });
  const [first, ...repeats] = await Promise.all([send(), send(), send()]);

  expect(first).toMatchObject({ coins_awarded: 10, total_coin: 10 + 15 + 30 + 15 });
  expect(first.earned?.badges.map(({ id }) => id)).toEqual(['winner', 'hundred', 'lift-off']);
  expect(repeats).toEqual([first, first]);
  const again = await player.play(500);
  expect([again.earned, again.total_coin]).toEqual([undefined, 80]);
  expect((await player.call('games/get_leaderboard_userV2', { period: 'day' })).me?.score).toBe(80);
  expect((await player.call('games/get_user_coins')).earned_today).toBe(20);
  expect(await player.call('user/get_level')).toEqual({ level: 2, points: 45 });
});

test('a choice that an achievement opens is refused until her account has earned it', async () => {
  const player = await addPlayer(await rewardingSite([]));
  const start = () =>
    player.call('games/start_run', { navigate: 'chess', options: { pieces: 'gold' } });
  await player.play(99);
  await expect(start()).rejects.toThrow('the badge “Hundred”');
  await player.play(100);
  expect((await start()).options).toMatchObject({ pieces: 'gold' });
});

test('each shows the nearest that she has come, and the share of the game’s players who have it', async () => {
  const site = await rewardingSite([]);
  const [one, two, three, four] = await Promise.all([1, 2, 3, 4].map(() => addPlayer(site)));
  await one!.play(700);
  await one!.play(300);
  await two!.play(50);
  await three!.play(2000);
  await four!.play(50, { navigate: 'goal-clash' });

  expect(
    (await one!.call('user/get_achievements', { navigate: 'chess' })).achievements,
  ).toMatchObject([
    { id: 'winner', navigate: 'chess', tier: 'bronze', progress: 1, rarity: 1 },
    { id: 'hundred', earned_at: site.clock.now().toISOString(), rarity: 2 / 3 },
    { id: 'thousand', earned_at: null, progress: 700, goal: 1000, rarity: 1 / 3 },
    { id: 'myriad', tier: 'diamond', rarity: 0 },
  ]);
  const { achievements } = await site.visitor.call('user/get_achievements');
  expect(achievements.every(({ earned_at, progress }) => !earned_at && !progress)).toBe(true);
});

test('days count towards a badge though they are not in a row', async () => {
  const site = await rewardingSite([]);
  const player = await addPlayer(site);
  await player.play(5, { navigate: 'goal-clash' });
  site.clock.advance(20 * DAY_MS);
  const { earned } = await (await returning(site, player)).play(5, { navigate: 'goal-clash' });
  expect(earned?.badges).toMatchObject([{ id: 'back-again', navigate: null }]);
});

test('a void takes back the run’s badges and coins, which an honest run can earn again', async () => {
  const site = await rewardingSite([]);
  const [player, moderator] = [await addPlayer(site), await addStaff(site, 'moderator')];
  await player.play(5);
  const { runId } = await player.play(1000);
  await moderator.call('admin/void_run', { run_id: runId, reason: 'A program' });
  expect([await earnedBy(player), await balanceOf(player)]).toEqual([['lift-off', 'winner'], 40]);

  await player.play(100);
  expect([await earnedBy(player), await balanceOf(player)]).toEqual([
    ['lift-off', 'winner', 'hundred'],
    80,
  ]);
});

test('a run that was set aside earns nothing until staff clear it', async () => {
  const site = await rewardingSite([{ period: 'day', kind: 'wins', goal: 1, coins: 7 }]);
  const [player, moderator] = [await addPlayer(site), await addStaff(site, 'moderator')];
  const { run_id } = await player.call('games/start_run', { navigate: 'chess' });
  const log = [...Array.from({ length: 40 }, () => [0, 'hint']), ...runScoring(9000).log];
  await player.send('games/update_user_coins', { run_id, ticks: 0, log });
  expect(await earnedBy(player)).toEqual([]);

  await moderator.call('admin/clear_run', { run_id });
  expect(await earnedBy(player)).toEqual(['lift-off', 'winner', 'hundred', 'thousand']);
  expect(await balanceOf(player)).toBe(10 + 15 + 15 + 30 + 60 + 7);
});

test('a run from before she signed up is replayed, and pays once', async () => {
  const site = await rewardingSite([]);
  const player = await addPlayer(site);
  const claim = (run: object) => player.send('user/claim_achievements', run);
  expect((await claim(localRun(13))).message).toMatch(/do not allow/);
  expect((await claim({ ...localRun(100), log: [] })).message).toMatch(/not played to its end/);
  expect((await claim({ ...localRun(100), rules_version: 0 })).message).toMatch(/updated/);
  expect((await claim({ ...localRun(100), options: { opponent: 'friend' } })).message).toMatch(
    /shared/,
  );

  expect((await claim(localRun(100))).body?.badges).toMatchObject([{ coins: 15 }, { coins: 30 }]);
  expect((await claim(localRun(100))).body?.badges).toEqual([]);
  expect(await balanceOf(player)).toBe(45);
  expect((await player.play(100)).earned?.badges).toMatchObject([{ id: 'lift-off' }]);
});

test('a busy server asks for an older run again, and does not refuse it', async () => {
  const site = await rewardingSite([]);
  vi.spyOn(site.services.arcade, 'replay').mockRejectedValueOnce(busy());
  const player = await addPlayer(site);
  expect((await player.send('user/claim_achievements', localRun(100))).code).toBe(503);
});

test('another player’s replay cannot be claimed', async () => {
  const site = await rewardingSite([]);
  const [champion, copier] = [await addPlayer(site), await addPlayer(site)];
  const { seed } = await site.visitor.call('games/get_replay', {
    run_id: (await champion.play(10_000)).runId,
  });
  const answer = await copier.send('user/claim_achievements', { ...localRun(10_000), seed });
  expect([answer.message, await earnedBy(copier)]).toEqual(['This run is another player’s', []]);
});

test('past the limit on such coins a badge is kept unpaid, until a recorded run earns it', async () => {
  const site = await rewardingSite([]);
  const player = await addPlayer(site);
  const earlier = { playerId: player.id, game: 'ludo', achievement: 'all', coins: 280, points: 0 };
  await site.db.badge.create({ data: { ...earlier, earnedAt: site.clock.now() } });
  const { badges } = await player.call('user/claim_achievements', localRun(100));
  expect(badges.map(({ coins }) => coins)).toEqual([15, 0]);

  site.clock.advance(MINUTE_MS);
  expect((await player.play(100)).earned?.badges).toMatchObject([
    { id: 'hundred', coins: 30 },
    { id: 'lift-off' },
  ]);
  expect((await player.play(101)).earned).toBeUndefined();
});

test('worlds and games without coins give badges and no coins', async () => {
  const site = await rewardingSite([]);
  const player = await addPlayer(site);
  await player.call('user/claim_achievements', localRun(5, 'pin-the-sticker'));
  await player.call('user/note_world_achievements', {
    navigate: 'farm',
    ids: ['first-egg', 'made-up'],
  });
  const forChess = await player.send('user/note_world_achievements', {
    navigate: 'chess',
    ids: ['myriad'],
  });
  expect(forChess.code).toBe(201);
  expect([(await earnedBy(player)).toSorted(), await balanceOf(player)]).toEqual([
    ['first-egg', 'winner'],
    0,
  ]);
});

test('with the coins flag off, badges pay nothing, and quests and the shop are gone', async () => {
  const site = await rewardingSite(undefined, { FEATURE_COINS: 'false' });
  const player = await addPlayer(site);
  expect((await player.call('user/claim_achievements', localRun(100))).badges).toMatchObject([
    { coins: 0 },
    { coins: 0 },
  ]);
  expect(await site.db.ledgerEntry.count()).toBe(0);
  const { achievements } = await player.call('user/get_achievements');
  expect(achievements.filter(({ coins, navigate }) => coins > 0 || !navigate)).toEqual([]);
  for (const path of [
    'user/get_quests',
    'shop/get_looks',
    'shop/buy_look',
    'user/get_worn',
  ] as const)
    expect((await player.send(path)).code, path).toBe(404);
  expect(await player.call('user/get_player', { user_name: player.name })).toMatchObject({
    bests: [],
    worn: {},
  });
});
