import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../platform/clock';
import { throttle } from '../../platform/throttle';
import { type Client, clientOf } from '../../testing/client';
import { PASSWORD, registration, signUp } from '../../testing/players';
import { freshSite, type TestSite } from '../../testing/site';
import { LIMITS } from './limits';

const from = ({ url }: TestSite, forwardedFor: string) =>
  clientOf(url, { 'x-forwarded-for': forwardedFor });

async function logIn(client: Client, email_address: string, password = 'wrong') {
  return (await client.send('user/user_login', { email_address, password })).code;
}

async function exhaust({ services }: TestSite, address: string) {
  const limit = LIMITS.wrongLoginsByAddress;
  for (const _ of range(limit.most)) await throttle(services, limit, address);
}

test('a class of 30 on one address signs up together', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on' } });
  const answers = await Promise.all(
    range(30).map(() => site.visitor.send('user/user_register', registration())),
  );
  expect(answers.map(({ code }) => code)).toEqual(range(30).map(() => 200));
});

test('an account takes ten guesses in a quarter of an hour, from any addresses and servers', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on', TRUSTED_PROXIES: '127.0.0.1' } });
  const replica = await site.twin();
  const [target, bystander] = [await signUp(site), await signUp(site)];

  const guess = (turn: number) =>
    logIn(from(turn % 2 ? site : replica, `203.0.113.${turn}`), target.email);
  const codes = await Promise.all(range(14).map(guess));
  expect(codes.filter((code) => code === 201)).toHaveLength(10);
  expect(await logIn(site.visitor, target.email, PASSWORD)).toBe(429);
  expect(await logIn(site.visitor, bystander.email, PASSWORD)).toBe(200);

  site.clock.advance(15 * MINUTE_MS);
  expect(await logIn(site.visitor, target.email, PASSWORD)).toBe(200);
});

test('behind a listed proxy each visitor has her own limit, and cannot name her own address', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on', TRUSTED_PROXIES: '127.0.0.0/8' } });
  await exhaust(site, '203.0.113.1');
  expect(await logIn(from(site, '203.0.113.1'), 'a@example.com')).toBe(429);
  expect(await logIn(from(site, '198.51.100.7, 203.0.113.1'), 'a@example.com')).toBe(429);
  expect(await logIn(from(site, '203.0.113.2'), 'a@example.com')).toBe(201);
});

test('without a listed proxy, X-Forwarded-For is ignored', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on' } });
  await exhaust(site, '127.0.0.1');
  expect(await logIn(from(site, '203.0.113.2'), 'a@example.com')).toBe(429);
});
