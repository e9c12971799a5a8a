import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../platform/clock';
import { keyedHash } from '../../../platform/digest';
import { type Limit, throttle } from '../../../platform/throttle';
import { type Client, clientOf } from '../../../testing/client';
import { addPlayer, PASSWORD, registration, signUp } from '../../../testing/players';
import { freshSite, type TestSite } from '../../../testing/site';
import { LIMITS } from './limits';

const from = ({ url }: TestSite, forwardedFor: string) =>
  clientOf(url, { 'x-forwarded-for': forwardedFor });

async function logIn(client: Client, email_address: string, password = 'wrong') {
  return (await client.send('user/user_login', { email_address, password })).code;
}

/** As if there had been this many uses. */
async function spend({ services, db }: TestSite, limit: Limit, address: string, count: number) {
  await throttle(services, limit, address);
  const key = keyedHash(services.config, limit.name, address);
  await db.throttle.update({ where: { key }, data: { count } });
}

const exhaust = (site: TestSite, address: string) =>
  spend(site, LIMITS.wrongLoginsByAddress, address, LIMITS.wrongLoginsByAddress.most);

test('the last class of a school of 500 signs up together', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on' } });
  await spend(site, LIMITS.signUpsByAddress, '127.0.0.1', 470);
  const answers = await Promise.all(
    range(30).map(() => site.visitor.send('user/user_register', registration())),
  );
  expect(answers.map(({ code }) => code)).toEqual(range(30).map(() => 200));
});

test('behind one address, each player’s calls are counted apart from all the others’', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on' } });
  const [busy, quiet] = [await addPlayer(site), await addPlayer(site)];
  async function allowanceOf(client: Client) {
    const { headers } = await client.send('site/get_settings');
    return Number(headers.get('x-ratelimit-remaining'));
  }
  for (const _ of range(9)) await allowanceOf(busy);
  expect(await allowanceOf(busy)).toBe(2990);
  expect(await allowanceOf(quiet)).toBe(2999);
  expect(await allowanceOf(site.visitor)).toBe(29_999);
});

test('after 150 wrong passwords an address gets three tries an account, and its neighbours get in', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on' } });
  const [target, neighbour] = [await signUp(site), await signUp(site)];
  await spend(site, LIMITS.wrongLoginsUnsuspected, '127.0.0.1', 150);
  const codes = [];
  for (const _ of range(4)) codes.push(await logIn(site.visitor, target.email));
  expect(codes).toEqual([201, 201, 201, 429]);
  expect(await logIn(site.visitor, neighbour.email)).toBe(201);
  expect(await logIn(site.visitor, neighbour.email, PASSWORD)).toBe(200);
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

test('behind an unlisted proxy nobody is locked out, no address is believed, and the setting is named', async () => {
  const lines: string[] = [];
  const site = await freshSite({
    settings: { RATE_LIMITS: 'on', LOG_LEVEL: 'warn' },
    logTo: { write: (line) => lines.push(line) },
  });
  const { email } = await signUp(site);
  await exhaust(site, '127.0.0.1');
  expect(await logIn(from(site, '203.0.113.2'), email, PASSWORD)).toBe(200);

  await spend(site, LIMITS.signUpsByAddress, '127.0.0.1', LIMITS.signUpsByAddress.most);
  expect((await from(site, '203.0.113.3').send('user/user_register', registration())).code).toBe(
    429,
  );
  expect(lines.filter((line) => line.includes('TRUSTED_PROXIES=127.0.0.1'))).toHaveLength(1);
});
