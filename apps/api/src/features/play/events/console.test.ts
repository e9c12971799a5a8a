import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../platform/clock';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);
const plan = {
  title: 'Open',
  description: 'Chess',
  game: 'chess',
  ends_at: '2030-03-07T00:00:00Z',
};

test('an event is scheduled, run, reviewed, finalised and paid from the console', async () => {
  const { event_id } = await admin.call('admin/create_event', {
    ...plan,
    starts_at: '2030-03-06T13:00:00Z',
    prizes: [{ coins: 5 }],
  });
  await admin.call('admin/edit_event', { event_id, prizes: [{ item: 'A mug' }] });
  site.clock.advance(2 * HOUR_MS);
  expect((await admin.send('admin/edit_event', { event_id, prizes: [] })).code).toBe(201);
  expect((await admin.send('admin/delete_event', { event_id })).code).toBe(201);

  const [cheat, winner] = [
    await addPlayer(site),
    await addPlayer(site, 'Winner', { emailVerified: true }),
  ];
  await cheat.play(999, { mode: 'event' });
  const { runId: run_id } = await winner.play(50, { mode: 'event' });
  expect((await site.visitor.send('games/get_replay', { run_id })).code).toBe(201);
  expect((await admin.call('admin/get_replay', { run_id })).score).toBe(50);

  const mistyped = await admin.send('admin/edit_event', {
    event_id,
    ends_at: '2003-03-07T00:00:00Z',
  });
  expect(mistyped).toMatchObject({ code: 201, message: expect.stringContaining('in the future') });
  expect((await site.visitor.call('games/get_event', { event_id })).status).toBe('live');

  const ended = await admin.call('admin/end_event', { event_id });
  expect(ended).toMatchObject({ status: 'provisional', entrants: 2 });
  expect((await site.visitor.send('games/get_replay', { run_id })).code).toBe(200);
  expect(
    await admin.call('admin/disqualify', { event_id, user_id: cheat.id, reason: 'A bot' }),
  ).toMatchObject({
    leaders: [{ rank: 1, user_name: 'Winner', run_id }],
    disqualified: [{ user_id: cheat.id }],
  });
  await admin.call('admin/finalise_event', { event_id });
  await winner.call('games/claim_prize', { event_id, details: '1 High Street' });
  const { event } = await admin.call('admin/mark_prize_paid', { event_id, rank: 1 });
  expect(event.prizes).toMatchObject([
    { item: 'A mug', award: { status: 'paid', claim_details: null } },
  ]);
});

test('an event that has not begun can be called off, and offers only what can be ranked', async () => {
  const { event_id } = await admin.call('admin/create_event', {
    ...plan,
    starts_at: '2030-03-06T23:00:00Z',
    prizes: [{ coins: 5 }],
  });
  await admin.call('admin/delete_event', { event_id });
  expect(
    (await admin.call('admin/list_events')).events.map((event) => event.event_id),
  ).not.toContain(event_id);
  const { games } = await admin.call('admin/list_event_games');
  expect(games.map(({ slug }) => slug)).not.toContain('lucky-wheel');
  expect(games.find(({ slug }) => slug === 'chess')?.options[0]?.choices).toHaveLength(1);
});

test('cleared rules bring back the usual ones, and too many are named as Rules', async () => {
  const { event_id, rules } = await admin.call('admin/create_event', { ...plan, prizes: [] });
  const edit = (own: string[]) => admin.send('admin/edit_event', { event_id, rules: own });
  expect((await edit(['Be kind.'])).body?.rules).toEqual(['Be kind.']);
  expect((await edit([])).body?.rules).toEqual(rules);
  expect(rules).toHaveLength(4);
  expect((await edit(Array(21).fill('No.'))).message).toBe('Rules must not exceed 20 lines');
});
