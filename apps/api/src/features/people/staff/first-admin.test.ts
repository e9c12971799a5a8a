import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { freshSite } from '../../../testing/site';
import { claimPath } from './first-admin';

test('the printed link makes one admin, for a day, and no other link does', async () => {
  const site = await freshSite();
  const printedToken = async () => (await claimPath(site.services))?.split('#')[1];
  const claim = (token: string | undefined, name: string) =>
    site.visitor.send('admin/claim_site', {
      token,
      email_address: `${name}@example.com`,
      password: 'a long staff password',
    });

  const old = await printedToken();
  site.clock.advance(DAY_MS + 1);
  expect((await claim(old, 'late')).message).toContain('expired');
  expect((await claim(old!.replace(/^\d/, '9'), 'stretched')).message).toContain('not valid');

  const token = await printedToken();
  const answers = await Promise.all([claim(token, 'one'), claim(token, 'two')]);
  const [won, lost] = answers.sort((one, other) => one.code - other.code);
  expect(won!.headers.get('set-cookie')).toContain('HttpOnly');
  expect(lost!.message).toContain('already has its admin');
  expect(await site.db.staff.count()).toBe(1);
  expect(await printedToken()).toBeUndefined();
});
