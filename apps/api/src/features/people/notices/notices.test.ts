import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../platform/clock';
import { addPlayer, returning, type TestPlayer } from '../../../testing/players';
import { startPushService } from '../../../testing/push-service';
import { addChild } from '../../../testing/rewards';
import { freshSite, type TestSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { tidy } from '../../../tidy';

async function askFriendship(site: TestSite, player: TestPlayer) {
  const asker = await addPlayer(site);
  await asker.call('friends/ask', { code: (await player.call('friends/get_friends')).code });
  await site.services.jobs.drain('push');
  return asker;
}

const isPushing = async (player: TestPlayer) => (await player.call('inbox/get_notices')).is_pushing;

test('a notice is pushed only once she has asked, signed by the site, and no more after she logs out', async () => {
  const service = await startPushService();
  const site = await freshSite({ settings: { PUSH_HOSTS: service.host } });
  const player = await addPlayer(site);
  await askFriendship(site, player);
  await player.call('inbox/start_push', service.subscription);
  const asker = await askFriendship(site, player);

  const { push_key } = await player.call('inbox/get_notices');
  expect(service.received).toMatchObject([
    {
      message: {
        title: 'Playloft',
        body: `${asker.name} would like to be your friend`,
        link: '/friends',
      },
      authorization: expect.stringMatching(`^vapid t=.+, k=${push_key}$`),
    },
  ]);
  const elsewhere = await returning(site, player);
  await player.call('user/logout');
  await askFriendship(site, elsewhere);
  expect(service.received).toHaveLength(1);
});

test('a browser that has unsubscribed is forgotten', async () => {
  const service = await startPushService();
  const site = await freshSite({ settings: { PUSH_HOSTS: service.host } });
  const player = await addPlayer(site);
  await player.call('inbox/start_push', service.subscription);
  service.status = 410;
  await askFriendship(site, player);
  expect(await isPushing(player)).toBe(false);
});

test('a push address on the server’s own network is never reached', async () => {
  const service = await startPushService();
  const site = await freshSite();
  const player = await addPlayer(site);
  expect((await player.send('inbox/start_push', service.subscription)).message).toMatch(/https/);
  await player.call('inbox/start_push', {
    ...service.subscription,
    endpoint: `https://${service.host}/push/1`,
  });
  await askFriendship(site, player);
  // Only the guard's refusal drops the address: a connection that failed would be tried again.
  expect([service.received, await isPushing(player)]).toEqual([[], false]);
});

test('a child is never offered push, and cannot ask for it; nor does a broken key pass', async () => {
  const service = await startPushService();
  const site = await freshSite({ settings: { PUSH_HOSTS: service.host } });
  const child = await addChild(site, 'mum@example.com');
  expect((await child.call('inbox/get_notices')).push_key).toBeNull();
  expect((await child.send('inbox/start_push', service.subscription)).code).toBe(201);
  const keys = { ...service.subscription.keys, p256dh: 'B'.repeat(87) };
  expect(
    (await (await addPlayer(site)).send('inbox/start_push', { ...service.subscription, keys }))
      .code,
  ).toBe(400);
});

test('a prize is in the winner’s inbox, where nobody else can mark it, for thirty days', async () => {
  const site = await freshSite();
  const [winner, other] = [await addPlayer(site), await addPlayer(site)];
  await winner.play(50, { navigate: 'parking-pro-xtreme', mode: 'event' });
  site.clock.advance(31 * DAY_MS);
  await (await addStaff(site)).call('admin/finalise_event', { event_id: 1 });
  const back = await returning(site, winner);
  const { notices } = await back.call('inbox/get_notices');
  expect(notices).toMatchObject([{ kind: 'prize', from: null, read: false }]);
  await (await returning(site, other)).call('inbox/mark_read', { ids: [notices[0]!.id] });
  expect(await back.call('inbox/check')).toEqual({ unread: 1 });

  site.clock.advance(31 * DAY_MS);
  await tidy(site.services);
  expect(await (await returning(site, winner)).call('inbox/check')).toEqual({ unread: 0 });
});

test('the console counts who came back after 1, 7 and 30 days, each once', async () => {
  const site = await freshSite();
  const visits = new Map([
    [await addPlayer(site), [0, 1, 7, 30]],
    [await addPlayer(site), [0, 1, 8]],
    [await addPlayer(site), [0]],
    [await addPlayer(site, undefined, { createdAt: new Date(0) }), [0, 1, 7]],
  ]);
  const startMs = site.clock.now().getTime();
  for (const day of [0, 1, 7, 8, 30])
    for (const hour of [0, 1]) {
      site.clock.set(new Date(startMs + day * DAY_MS + hour * HOUR_MS).toISOString());
      for (const [player, days] of visits) {
        const here = await returning(site, player);
        if (days.includes(day))
          await Promise.all([here.call('inbox/check'), here.call('inbox/check')]);
      }
    }
  site.clock.advance(DAY_MS);
  expect((await (await addStaff(site, 'moderator')).call('admin/get_retention')).cohorts).toEqual([
    { after_days: 1, players: 3, returned: 2 },
    { after_days: 7, players: 3, returned: 1 },
    { after_days: 30, players: 3, returned: 1 },
  ]);
});
