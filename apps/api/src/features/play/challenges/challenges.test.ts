import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { runScoring } from '../../../testing/games';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';

async function today(player: TestPlayer) {
  const { game } = await player.call('games/get_daily_challenge');
  return { navigate: game.slug, mode: 'daily' } as const;
}

test('everyone gets one course a day, with a board of its own', async () => {
  const site = await freshSite();
  const [ann, bob] = [await addPlayer(site, 'Ann'), await addPlayer(site, 'Bob')];
  const asked = await Promise.all(
    range(5).map(() => site.visitor.call('games/get_daily_challenge')),
  );
  const { seed, level, game, day } = asked[0]!;
  for (const challenge of asked) expect(challenge).toEqual(asked[0]);
  expect(await bob.call('games/start_run', await today(bob))).toMatchObject({ seed, level });

  await bob.play(900, { navigate: game.slug });
  expect(await ann.play(50, await today(ann))).toMatchObject({
    mode: 'daily',
    rank: 1,
    coins_awarded: 10,
  });
  const hidden = await site.visitor.call('games/get_daily_leaderboard');
  expect(hidden.entries).toMatchObject([{ user_name: 'Ann', replay_id: null }]);

  site.clock.advance(DAY_MS);
  expect((await today(ann)).navigate).not.toBe(game.slug);
  expect((await ann.send('games/start_run', { navigate: game.slug, mode: 'daily' })).code).toBe(
    201,
  );
  expect((await site.visitor.call('games/get_daily_leaderboard')).total).toBe(0);
  const opened = await site.visitor.call('games/get_daily_leaderboard', { day });
  expect(opened.entries).toMatchObject([{ replay_id: expect.any(String) }]);
});

test('a streak lasts until a whole day is missed', async () => {
  const site = await freshSite();
  const player = await addPlayer(site);
  const mine = async () => (await player.call('games/get_daily_challenge')).me;
  for (const streak of [1, 2, 3]) {
    await player.play(5, await today(player));
    expect(await mine()).toMatchObject({ streak, played_today: true });
    site.clock.advance(DAY_MS);
  }
  expect(await mine()).toMatchObject({ streak: 3, played_today: false });
  site.clock.advance(DAY_MS);
  expect(await mine()).toMatchObject({ streak: 0, played_today: false });
});

test('a run that arrives after midnight counts as an ordinary one, and says so', async () => {
  const site = await freshSite();
  const player = await addPlayer(site);
  const { run_id } = await player.call('games/start_run', await today(player));
  site.clock.set('2030-03-07T00:00:00Z');
  expect(await player.call('games/update_user_coins', { run_id, ...runScoring(5) })).toMatchObject({
    mode: 'coin',
    coins_awarded: 10,
    note: 'The day ended before this run arrived, so it counts as an ordinary run',
  });
  expect((await player.call('games/get_daily_challenge')).me?.streak).toBe(0);
});
