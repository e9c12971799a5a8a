import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { clientOf } from '../../testing/client';
import { addPlayer, registration } from '../../testing/players';
import { sharedSite } from '../../testing/site';
import { addStaff } from '../../testing/staff';
import { HOUR_MS, MINUTE_MS } from '../clock';

const site = await sharedSite();
const replica = await site.twin();

const keyed = (key: string, token?: string, { url } = site) =>
  clientOf(url, { 'idempotency-key': key, ...(token && { authorization: `Bearer ${token}` }) });

test('repeats under one key are carried out once, on whichever server, and another key is another request', async () => {
  const [{ token }, player] = [await addStaff(site), await addPlayer(site)];
  const gift = { user_id: player.id, amount: 7, reason: 'A present' };
  const answers = await Promise.all(
    range(6).map((turn) =>
      keyed('one', token, turn % 2 ? site : replica).call('admin/adjust_coins', gift),
    ),
  );
  expect(answers.map(({ total_coin }) => total_coin)).toEqual(range(6).map(() => 7));
  expect((await keyed('two', token).call('admin/adjust_coins', gift)).total_coin).toBe(14);
});

test('a repeated registration gets its login again, which the database does not reveal', async () => {
  const form = registration();
  const first = await keyed('three').call('user/user_register', form);
  const repeat = await keyed('three').send('user/user_register', form);
  expect(repeat.body).toEqual(first);
  expect(repeat.headers.get('set-cookie')).toContain(first.token);
  expect(JSON.stringify(await site.db.keptAnswer.findMany())).not.toContain(first.token);
  // The key alone opens nothing.
  const guess = await keyed('three').send('user/user_register', { ...form, password: 'a guess' });
  expect(guess.code).toBe(201);
});

test('a refusal is not kept, and a request whose server died is not done again blindly', async () => {
  const [{ token }, player] = [await addStaff(site), await addPlayer(site)];
  const adjust = (key: string, amount: number) =>
    keyed(key, token).send('admin/adjust_coins', { user_id: player.id, amount, reason: 'A test' });
  expect((await adjust('fine', -5)).code).toBe(201);
  await adjust('gift', 5);
  expect((await adjust('fine', -5)).code).toBe(200);

  await site.db.keptAnswer.updateMany({ data: { sealed: null } });
  site.clock.advance(3 * MINUTE_MS);
  expect((await adjust('gift', 5)).message).toContain('check whether it was done');
});

test('even with no key, a form that is sent twice is one message and one mail', async () => {
  const form = { name: 'Ann', email_address: 'ann@example.com', message: 'Hello twice' };
  await Promise.all(
    [site, replica, site].map(({ visitor }) => visitor.call('user/contact_us', form)),
  );
  const count = () => site.db.message.count({ where: { body: form.message } });
  expect(await count()).toBe(1);
  await expect.poll(() => site.mailTo('postmaster@localhost')).toHaveLength(1);

  site.clock.advance(2 * HOUR_MS);
  await site.visitor.call('user/contact_us', form);
  expect(await count()).toBe(2);
});
