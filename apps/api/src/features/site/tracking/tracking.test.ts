import { expect, test } from 'vitest';
import { clientOf } from '../../../testing/client';
import { addPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';

const PATH = 'user/update_user_page_visit';

function visit() {
  const place = { time_zone: 'Europe/Paris', country: 'Unknown' };
  return { ...place, device_id: crypto.randomUUID(), ad_id: 'spring', platform: 'iOS' } as const;
}

test('tracking is off until it is switched on', async () => {
  expect((await (await freshSite()).visitor.send(PATH, visit())).code).toBe(404);
});

test('a device counts once for a campaign, and a child never', async () => {
  const site = await freshSite({ settings: { TRACKING: 'on' } });
  const repeated = visit();
  await site.visitor.call(PATH, repeated);
  await site.visitor.call(PATH, repeated);
  const child = await addPlayer(site, 'Brave Otter 12', {
    email: null,
    parentEmail: 'mum@example.com',
  });
  await child.call(PATH, visit());
  expect(await site.db.visit.findMany()).toMatchObject([{ adId: 'spring', jobRole: 'none' }]);
});

test.each([
  ['127.0.0.1', 'FR', 'France'],
  ['127.0.0.1', 'XX', 'Unknown'],
  ['192.0.2.1', 'FR', 'Unknown'],
])('trusting the proxy %s, a header of %s gives %s', async (TRUSTED_PROXIES, code, country) => {
  const site = await freshSite({
    settings: { TRACKING: 'on', COUNTRY_HEADER: 'CF-IPCountry', TRUSTED_PROXIES },
  });
  await clientOf(site.url, { 'x-forwarded-for': '203.0.113.9', 'cf-ipcountry': code }).call(
    PATH,
    visit(),
  );
  expect(await site.db.visit.findMany()).toMatchObject([{ country }]);
});
