import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../platform/clock';
import { testArcade } from '../../../testing/games';
import { addPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { closeEvents } from '../events/closing';

const navigate = 'parking-pro-xtreme';

test('new rules begin a season: old boards stay, progress carries over and the live event ends fairly', async () => {
  const arcade = testArcade();
  const site = await freshSite({ arcade });
  const [ann, bob] = [
    await addPlayer(site, 'Ann', { emailVerified: true }),
    await addPlayer(site, 'Bob'),
  ];
  const plan = {
    title: 'Open',
    description: 'Chess',
    game: 'chess',
    ends_at: '2030-04-01T00:00:00Z',
    prizes: [],
  };
  const unplayed = await (await addStaff(site)).call('admin/create_event', plan);
  const saves = [{ slug: navigate, level: 4, score: 300, stars: 3, won: true }];
  await ann.call('user/sync_saves', { saves });
  await ann.play(500, { navigate, mode: 'event' });
  site.clock.advance(HOUR_MS);

  arcade.version = 2;
  expect((await bob.send('games/start_run', { navigate, mode: 'event' })).message).toBe(
    'This event has ended',
  );
  await bob.play(900, { navigate, level: 9 });
  expect(await ann.call('games/get_game_leaderboard', { navigate })).toMatchObject({
    season: 2,
    seasons: [2, 1],
    levels: 10,
    entries: [{ user_name: 'Bob' }],
  });
  const past = await site.visitor.call('games/get_game_leaderboard', { navigate, season: 1 });
  expect(past.entries).toMatchObject([{ user_name: 'Ann', score: 500, replay_id: null }]);
  expect((await ann.send('games/get_game_leaderboard', { navigate, season: 3 })).code).toBe(404);
  expect((await ann.call('games/get_best_scores')).bests).toMatchObject([
    { score: 500, past_season: 1 },
  ]);
  expect((await ann.call('user/sync_saves', { saves: [] })).saves).toEqual(saves);

  site.clock.advance(48 * HOUR_MS);
  await closeEvents(site.services);
  expect(await ann.call('games/get_event', { event_id: 1 })).toMatchObject({
    status: 'final',
    ended_by_update: true,
    prizes: [{ winner: { user_name: 'Ann', score: 500 } }, { winner: null }, { winner: null }],
  });
  expect(await bob.play(7, { mode: 'event', event_id: unplayed.event_id })).toMatchObject({
    mode: 'event',
    rank: 1,
  });
});
