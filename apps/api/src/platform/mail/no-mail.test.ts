/** A public site whose operator has not yet given it a mail server. */
import { expect, test } from 'vitest';
import { startMailServer } from '../../testing/mail-server';
import { addPlayer, PASSWORD, signUp } from '../../testing/players';
import { freshSite, PUBLIC } from '../../testing/site';
import { tidy } from '../../tidy';
import { DAY_MS } from '../clock';

test('no call promises a mail that cannot be sent', async () => {
  const site = await freshSite({ settings: PUBLIC });
  const player = await signUp(site);
  const [email_address, parent_email] = [player.email, 'mum@example.com'];
  const [user_name] = (await site.visitor.call('user/suggest_nicknames')).nicknames;
  const answers = await Promise.all([
    player.send('user/resend_verification'),
    player.send('user/change_email', { email_address: parent_email, current_password: PASSWORD }),
    site.visitor.send('user/forgot_password', { email_address }),
    site.visitor.send('user/create_user_subscription', { email_address }),
    site.visitor.send('user/user_email_unsubscribe', { email_address }),
    site.visitor.send('user/register_child', { parent_email, user_name, password: PASSWORD }),
    site.visitor.send('parent/request_links', { parent_email }),
  ]);
  expect(new Set(answers.map(({ code, message }) => `${code} ${message}`))).toEqual(
    new Set(['201 This needs an email, and this site has not been set up to send any yet.']),
  );
});

test('a child’s account waits until her parent can be asked, and then has its week', async () => {
  const site = await freshSite({ settings: PUBLIC });
  await addPlayer(site, 'Patient Otter', { email: null, parentEmail: 'mum@example.com' });
  site.clock.advance(30 * DAY_MS);
  await tidy(site.services);

  const smtp = await startMailServer();
  const mended = await site.twin({ settings: { ...PUBLIC, SMTP_URL: smtp.url } });
  await site.stop();
  await tidy(mended.services);
  await expect.poll(() => smtp.received.map(({ to }) => to)).toContain('mum@example.com');
  await smtp.stop();
  expect(await mended.db.player.count()).toBe(1);

  site.clock.advance(8 * DAY_MS);
  await tidy(mended.services);
  expect(await mended.db.player.count()).toBe(0);
});
