import { describe, expect, test } from 'vitest';
import { DAY_MS, SECOND_MS } from '../../../platform/clock';
import { runScoring } from '../../../testing/games';
import { addPlayer, returning, type TestPlayer } from '../../../testing/players';
import { freshSite, sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { createEvent, eventPlan } from './plan';

const EVENT_RUN = { navigate: 'parking-pro-xtreme', mode: 'event' } as const;

describe('a new site’s event', async () => {
  const site = await sharedSite();

  async function drive(player: TestPlayer, playedSeconds: number, tookSeconds: number) {
    const { run_id } = await player.call('games/start_run', EVENT_RUN);
    site.clock.advance(tookSeconds * SECOND_MS);
    return player.call('games/update_user_coins', {
      run_id,
      ...runScoring(50, playedSeconds * 60),
    });
  }

  test('is live for 30 days, with coin prizes', async () => {
    expect(await site.visitor.call('games/get_active_events')).toMatchObject({
      event_details: [{ event_id: 1, status: 'live', ends_at: '2030-04-05T12:00:00.000Z' }],
      game_details: [{ isEvent: true, navigate: '/event/free-online-games/parking-pro-xtreme' }],
      event_prize_details: [{ rank: 1, coins: 1000 }, { rank: 2 }, { rank: 3 }],
    });
    expect((await fetch(`${site.url}/event/free-online-games/parking-pro-xtreme`)).status).toBe(
      200,
    );
  });

  test('gives everyone the same course, whatever they ask for', async () => {
    const player = await addPlayer(site);
    expect((await player.call('games/get_event')).me?.joined).toBe(false);
    const { seed, level, me } = await player.call('games/join_event');
    expect(me?.joined).toBe(true);
    for (const driver of [player, await addPlayer(site)]) {
      expect(await driver.call('games/start_run', { ...EVENT_RUN, level: 1 })).toMatchObject({
        seed,
        level,
      });
    }
  });

  test('does not count runs from the game’s normal page', async () => {
    const player = await addPlayer(site);
    await player.play(999, { navigate: EVENT_RUN.navigate, level: 9 });
    expect((await player.call('games/get_event_leaderboard')).me).toBeNull();
  });

  test('takes a run within 1.35 times its ticks and 30 seconds, and no slower one', async () => {
    expect(await drive(await addPlayer(site), 100, 165)).toMatchObject({
      mode: 'event',
      note: null,
    });
    const slow = await addPlayer(site);
    expect(await drive(slow, 100, 166)).toMatchObject({
      mode: 'coin',
      coins_awarded: 10,
      note: expect.stringContaining('paused or delayed'),
    });
    expect((await slow.call('games/get_event_leaderboard')).me).toBeNull();
  });
});

test('a player races her own ghost, and others see it only after the end', async () => {
  const site = await freshSite();
  const [ann, bob] = [await addPlayer(site), await addPlayer(site)];
  const { runId: run_id } = await ann.play(70, EVENT_RUN);
  await ann.play(60, EVENT_RUN);
  expect((await ann.call('games/get_event')).me?.best_run_id).toBe(run_id);
  expect((await ann.send('games/get_replay', { run_id })).code).toBe(200);

  expect((await bob.send('games/get_replay', { run_id })).message).toContain(
    'hidden until it closes',
  );
  const ordinary = await bob.call('games/get_game_leaderboard', EVENT_RUN);
  expect(ordinary.entries).toMatchObject([{ score: 70, replay_id: null }]);
  site.clock.advance(30 * DAY_MS);
  expect((await site.visitor.send('games/get_replay', { run_id })).code).toBe(200);
});

test('a run must arrive before the end', async () => {
  const site = await freshSite();
  const stale = await addPlayer(site);
  site.clock.advance(30 * DAY_MS - 1);
  const player = await returning(site, stale);
  expect((await player.play(5, EVENT_RUN)).mode).toBe('event');
  const { run_id } = await player.call('games/start_run', EVENT_RUN);

  site.clock.advance(1);
  const late = await player.call('games/update_user_coins', { run_id, ...runScoring(99) });
  expect(late).toMatchObject({ mode: 'coin', note: expect.stringContaining('event ended') });
  expect((await player.call('games/get_event_leaderboard')).me?.score).toBe(5);
  expect((await player.send('games/start_run', EVENT_RUN)).message).toContain('has no live event');
  expect((await player.send('games/join_event')).message).toBe('This event has ended');
  expect((await player.call('games/get_active_events')).event_details).toEqual([]);
});

test('an announced event keeps its seed secret, starts by itself, and past ones stay', async () => {
  const site = await freshSite();
  const announce = (changes: object) => {
    const times = { starts_at: '2030-05-01T09:00:00+09:00', ends_at: '2030-05-02T00:00:00Z' };
    const plan = {
      title: 'Open',
      description: 'Chess.',
      game: 'chess',
      prizes: [],
      ...times,
      ...changes,
    };
    return createEvent(
      site.services,
      site.db,
      { actor: 'a test', reason: 'Testing' },
      eventPlan.parse(plan),
    );
  };
  await expect(announce({ ends_at: '2030-04-01T00:00:00Z' })).rejects.toThrow('after the start');
  await expect(announce({ level: 2 })).rejects.toThrow('Chess has only level 1');
  await expect(announce({ game: 'lucky-wheel' })).rejects.toThrow('casino');
  await announce({});

  const listed = async () => (await site.visitor.call('games/list_events')).events;
  expect(await listed()).toMatchObject([{ status: 'upcoming', seed: null }, { status: 'live' }]);
  site.clock.set('2030-05-01T00:00:00Z');
  expect(await listed()).toMatchObject([
    { status: 'live', seed: expect.any(Number) },
    { event_id: 1 },
  ]);
  expect((await site.visitor.call('games/get_event')).title).toBe('Open');
});

test('with the flag off there is no event', async () => {
  const site = await freshSite({ settings: { FEATURE_EVENT: 'false' } });
  expect((await site.visitor.send('games/get_active_events')).code).toBe(404);
  expect((await (await addPlayer(site)).send('games/start_run', EVENT_RUN)).code).toBe(404);
  expect(await site.db.event.count()).toBe(0);
});

test('with two events on one game, a run counts for the one that she entered', async () => {
  const site = await freshSite();
  const plan = {
    title: 'Night',
    description: 'Dark',
    game: EVENT_RUN.navigate,
    ends_at: '2030-05-01T00:00:00Z',
    prizes: [],
  };
  const { event_id } = await (await addStaff(site)).call('admin/create_event', plan);
  const player = await addPlayer(site);
  await player.play(70, { ...EVENT_RUN, event_id });
  await player.play(30, EVENT_RUN);
  const scoreIn = async (id: number) =>
    (await player.call('games/get_event_leaderboard', { event_id: id })).me?.score;
  expect([await scoreIn(1), await scoreIn(event_id)]).toEqual([30, 70]);
});

test('the wait for a first move is free, and an event from before keeps its rule for ties', async () => {
  const site = await freshSite();
  await site.db.event.updateMany({ data: { tiesByTime: false } });
  const drive = async (seconds: number) => {
    const player = await addPlayer(site);
    const { run_id } = await player.call('games/start_run', EVENT_RUN);
    site.clock.advance(600 * SECOND_MS);
    await player.call('games/begin_run', { run_id });
    site.clock.advance(seconds * SECOND_MS);
    return player.call('games/update_user_coins', { run_id, ...runScoring(50, seconds * 60) });
  };
  expect([await drive(20), await drive(10)]).toMatchObject([
    { mode: 'event', rank: 1 },
    { mode: 'event', rank: 2 },
  ]);
});
