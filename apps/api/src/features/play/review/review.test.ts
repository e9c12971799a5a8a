import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { DAY_MS } from '../../../platform/clock';
import { botOn, fitted, handIn, takeTicket } from '../../../testing/arcade-site';
import { runScoring } from '../../../testing/games';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { closeEvents } from '../events/closing';

const EVENT_RUN = { navigate: 'parking-pro-xtreme', mode: 'event' } as const;

/** Forty hints and a score, the moment that the ticket arrives. */
async function tooQuickly(player: TestPlayer) {
  const { run_id } = await player.call('games/start_run', EVENT_RUN);
  const log = [...Array.from({ length: 40 }, () => [0, 'hint']), ...runScoring(9000).log];
  return { run_id, ...(await player.call('games/update_user_coins', { run_id, ticks: 0, log })) };
}

test('a run that was set aside gets its coins and places in full once staff clear it, and once only', async () => {
  const site = await freshSite();
  const [player, moderator] = [await addPlayer(site), await addStaff(site, 'moderator')];
  const { run_id, score, rank } = await tooQuickly(player);
  expect(rank).toBeNull();
  expect(await moderator.call('admin/list_suspect_runs')).toMatchObject({
    total: 1,
    runs: [
      { run_id, mode: 'event', counted: false, reasons: [{ kind: 'too_quick' }], beside: null },
    ],
  });

  await moderator.call('admin/clear_run', { run_id });
  expect((await moderator.send('admin/clear_run', { run_id })).code).toBe(201);
  expect((await player.call('games/get_event_leaderboard')).me).toMatchObject({ rank: 1, score });
  expect((await player.call('games/get_game_leaderboard', EVENT_RUN)).me?.score).toBe(score);
  expect((await player.call('games/get_user_coins')).total_coin).toBe(10);
  expect((await player.call('games/get_game_scoreboard')).runs).toMatchObject([
    { coins_awarded: 10, note: null },
  ]);
  expect((await moderator.call('admin/list_suspect_runs')).total).toBe(0);
});

test('clearing a run does not put a disqualified player back on the table', async () => {
  const site = await freshSite();
  const [player, moderator] = [await addPlayer(site), await addStaff(site, 'moderator')];
  const { run_id } = await tooQuickly(player);
  await moderator.call('admin/disqualify', { event_id: 1, user_id: player.id, reason: 'Rude' });
  await moderator.call('admin/clear_run', { run_id });
  expect((await player.call('games/get_event_leaderboard')).total).toBe(0);
});

test('reports queue a run beside the best other one, count once each, and change nothing until staff act', async () => {
  const site = await freshSite();
  const [ann, bob, cat] = [
    await addPlayer(site, 'Ann'),
    await addPlayer(site, 'Bob'),
    await addPlayer(site),
  ];
  const moderator = await addStaff(site, 'moderator');
  const [{ runId: run_id }, other] = [await ann.play(900), await bob.play(500)];
  for (const reporter of [bob, bob, cat])
    await reporter.call('games/report_replay', { run_id, reason: 'program' });
  expect((await ann.send('games/report_replay', { run_id, reason: 'copy' })).code).toBe(201);
  expect((await site.visitor.send('games/report_replay', { run_id, reason: 'copy' })).code).toBe(
    401,
  );

  const leader = async () =>
    (await cat.call('games/get_game_leaderboard', { navigate: 'chess' })).entries[0]?.user_name;
  expect(await leader()).toBe('Ann');
  expect((await moderator.call('admin/list_suspect_runs')).runs).toMatchObject([
    {
      counted: true,
      reasons: [{ kind: 'reported_program', count: 2 }],
      beside: { run_id: other.runId, is_original: false },
    },
  ]);
  await moderator.call('admin/void_run', { run_id, reason: 'A program' });
  expect([await leader(), (await moderator.call('admin/list_suspect_runs')).total]).toEqual([
    'Bob',
    0,
  ]);
});

test('a run that is only near a hidden one counts, but its prize waits until staff have looked', async () => {
  const site = await freshSite({ arcade: await openArcade() });
  await site.db.event.updateMany({ data: { seed: 1 } });
  const [first, second] = [await addPlayer(site), await addPlayer(site)];
  const ticket = await takeTicket(first, EVENT_RUN);
  const run = await botOn(ticket);
  await handIn(site, first, ticket, run);

  const alike = await takeTicket(second, EVENT_RUN);
  const [tick, move] = run.log[1]!;
  const nearly = await fitted(alike, run.log.with(1, [tick + 1, move]));
  expect((await handIn(site, second, alike, nearly)).body).toMatchObject({
    mode: 'event',
    coins_awarded: 10,
    note: null,
  });

  site.clock.advance(40 * DAY_MS);
  await closeEvents(site.services);
  expect((await site.visitor.call('games/get_event')).status).toBe('provisional');
  await (await addStaff(site)).call('admin/clear_run', { run_id: alike.run_id });
  await closeEvents(site.services);
  expect((await site.visitor.call('games/get_event')).status).toBe('final');
});
