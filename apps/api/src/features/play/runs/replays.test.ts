import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { runScoring, testArcade } from '../../../testing/games';
import { addPlayer } from '../../../testing/players';
import { freshSite, type TestSite } from '../../../testing/site';
import { tidy } from '../../../tidy';
import { voidRun } from '../review/void';

const watch = ({ visitor }: TestSite, run_id: string | null) =>
  visitor.send('games/get_replay', { run_id });

test('anyone can watch a board’s entry, and go on to the player’s other levels', async () => {
  const site = await freshSite();
  const player = await addPlayer(site, 'Ann');
  const navigate = 'parking-pro-xtreme';
  const first = await player.play(20, { navigate, level: 1 });
  await player.play(80, { navigate, level: 2 });

  const [entry] = (await site.visitor.call('games/get_game_leaderboard', { navigate })).entries;
  expect((await watch(site, entry!.replay_id)).body).toMatchObject({
    ...runScoring(80),
    user_name: 'Ann',
    level: 2,
    levels: [{ level: 1, replay_id: first.runId }, { level: 2 }],
  });
  const page = await fetch(`${site.url}/replay/${entry!.replay_id}`);
  expect(await page.text()).toContain('<title>Ann scores 80 in Parking Pro Xtreme');
});

test('best runs are kept, and the rest expire', async () => {
  const site = await freshSite();
  const player = await addPlayer(site);
  const [best, worse] = [await player.play(90), await player.play(30)];
  const unused = await player.call('games/start_run', { navigate: 'chess' });
  await tidy(site.services);
  expect((await watch(site, worse.runId)).code).toBe(200);
  expect((await watch(site, unused.run_id)).code).toBe(404);

  site.clock.advance(32 * DAY_MS);
  await tidy(site.services);
  expect((await watch(site, best.runId)).code).toBe(200);
  expect((await watch(site, worse.runId)).message).toContain('has expired');
  expect(await site.db.run.count()).toBe(2);
});

test('a replay under older rules, or a voided one, says so', async () => {
  const arcade = testArcade();
  const site = await freshSite({ arcade });
  const { runId } = await (await addPlayer(site)).play(90);
  arcade.version = 2;
  expect((await watch(site, runId)).message).toContain('older version of Chess');
  await voidRun(site.services, { actor: 'a test', reason: 'Testing' }, runId);
  expect((await watch(site, runId)).message).toBe('This run was voided');
});

test('a player’s score board lists her own runs, newest first', async () => {
  const site = await freshSite();
  const [player, other] = [await addPlayer(site), await addPlayer(site)];
  for (const score of [10, 30, 20]) await player.play(score);
  await player.play(40, { navigate: 'goal-clash' });
  await other.play(99);

  const list = (cursor?: string | null) =>
    player.call('games/get_game_scoreboard', { navigate: 'chess', limit: 2, cursor });
  const first = await list();
  expect(first.runs).toMatchObject([{ score: 20, coins_awarded: 10 }, { score: 30 }]);
  expect(await list(first.next_cursor)).toMatchObject({ runs: [{ score: 10 }], next_cursor: null });
});
