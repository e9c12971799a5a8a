import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { sharedSite } from '../../../testing/site';
import { tidy } from '../../../tidy';

const site = await sharedSite({ settings: { RATE_LIMITS: 'on' } });
const lastMailTo = async (address: string) => (await site.mailTo(address)).at(-1)!;

async function isSubscribed(email: string) {
  return (await site.db.subscriber.count({ where: { email, confirmedAt: { not: null } } })) === 1;
}

async function ask(email_address: string) {
  await site.visitor.call('user/create_user_subscription', { email_address });
  return (await lastMailTo(email_address)).token;
}

async function subscribe(email: string) {
  await site.visitor.call('user/confirm_subscription', { token: await ask(email) });
}

test('an address is on the list only once its owner confirms', async () => {
  const token = await ask('ann@example.com');
  expect(await isSubscribed('ann@example.com')).toBe(false);
  expect((await site.visitor.send('user/confirm_subscription', { token: `${token}x` })).code).toBe(
    201,
  );

  await site.visitor.call('user/confirm_subscription', { token });
  await site.visitor.call('user/confirm_subscription', { token });
  expect(await isSubscribed('ann@example.com')).toBe(true);
  expect(await site.mailTo('postmaster@localhost')).toMatchObject([{ subject: 'New subscriber' }]);
});

test.each([
  ['urlencoded', new URLSearchParams()],
  ['multipart', new FormData()],
])('a mail program unsubscribes with one %s post, and a scanner cannot', async (kind, body) => {
  const email = `${kind}@example.com`;
  await subscribe(email);
  const { raw } = await lastMailTo(email);
  expect(raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const url = site.url + /^List-Unsubscribe: <http:\/\/localhost:3000(.+)>/m.exec(raw)![1];

  await fetch(url, { redirect: 'manual' });
  expect(await isSubscribed(email)).toBe(true);
  body.set('List-Unsubscribe', 'One-Click');
  expect((await fetch(url, { method: 'POST', body, redirect: 'manual' })).status).toBe(200);
  expect(await isSubscribed(email)).toBe(false);
});

test('typing an address mails its owner a link to leave by', async () => {
  const email_address = 'bea@example.com';
  await subscribe(email_address);
  const leave = (request: object) => site.visitor.call('user/user_email_unsubscribe', request);
  expect(await leave({ email_address })).toEqual({ unsubscribed: false });
  expect(await leave({ token: (await lastMailTo(email_address)).token })).toEqual({
    unsubscribed: true,
  });
  expect(await isSubscribed(email_address)).toBe(false);
});

test('the form cannot flood an inbox', async () => {
  const email_address = 'cat@example.com';
  await Promise.all(
    range(9).map(() => site.visitor.send('user/create_user_subscription', { email_address })),
  );
  expect(await site.mailTo(email_address)).toHaveLength(5);
});

test('an unconfirmed address is forgotten after a week', async () => {
  const token = await ask('dee@example.com');
  site.clock.advance(7 * DAY_MS + 1);
  await tidy(site.services);
  expect((await site.visitor.send('user/confirm_subscription', { token })).message).toContain(
    'expired',
  );
});
