import { expect, test } from 'vitest';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);

test('a message is found and answered, and its text stays text', async () => {
  const form = {
    name: 'Ann',
    email_address: 'ann@example.com',
    subject: '100% stuck',
    message: '<b>Help</b>',
  };
  await site.visitor.call('user/contact_us', form);
  await site.visitor.call('games/user_feedback', { message: 'Nameless' });
  const { messages } = await admin.call('admin/list_messages', { query: '%', status: 'new' });
  expect(messages).toMatchObject([{ kind: 'contact', body: '<b>Help</b>' }]);

  const answered = await admin.call('admin/reply_to_message', {
    id: messages[0]!.id,
    body: 'Try <this>',
  });
  expect(answered).toMatchObject({ status: 'answered', replies: [{ author: admin.email }] });
  const [mail] = await site.mailTo('ann@example.com');
  expect(mail).toMatchObject({
    subject: 'Re: 100% stuck',
    html: expect.stringContaining('Try &lt;this&gt;'),
  });

  const { id } = (await admin.call('admin/list_messages', { kind: 'feedback' })).messages[0]!;
  expect((await admin.send('admin/reply_to_message', { id, body: 'Hi' })).message).toContain(
    'no address',
  );
  expect(await admin.call('admin/set_message_status', { id, status: 'closed' })).toMatchObject({
    replies: [],
  });
  await admin.call('admin/delete_message', { id });
  expect((await admin.call('admin/list_messages')).total).toBe(1);
});

test('the export holds confirmed subscribers, with no formula and a link that works', async () => {
  const now = site.clock.now();
  await site.db.subscriber.createMany({
    data: [
      { email: '+1+cmd@example.com', requestedAt: now, confirmedAt: now },
      { email: 'unconfirmed@example.com', requestedAt: now },
    ],
  });
  const [, row, end] = (await admin.call('admin/export_subscribers')).csv.split('\r\n');
  expect([row?.split(',')[0], end]).toEqual(["'+1+cmd@example.com", '']);
  await fetch(row!.split(',')[3]!.replace('http://localhost:3000', site.url), { method: 'POST' });
  const { subscribers } = await admin.call('admin/list_subscribers');
  expect(subscribers).toMatchObject([{ email_address: 'unconfirmed@example.com' }]);
  await admin.call('admin/delete_subscriber', { id: subscribers[0]!.id });
  expect((await admin.call('admin/list_subscribers')).total).toBe(0);
});

test('a logged-in sender is found by her name and her address, which the form did not ask', async () => {
  const player = await addPlayer(site, 'Marigold');
  await player.call('games/user_feedback', { message: 'More cars' });
  for (const query of ['marig', player.email]) {
    const { messages } = await admin.call('admin/list_messages', { query });
    expect(messages).toMatchObject([{ name: 'Marigold', body: 'More cars' }]);
  }
});

test('a CV’s link needs no https://, but must be a web address', async () => {
  const form = { name: 'Bo', email_address: 'bo@example.com', message: 'I draw' };
  const apply = (cv_url: string) =>
    site.visitor.send('user/create_job_application', { ...form, cv_url });
  for (const wrong of ['my cv', 'cv', 'javascript:alert(1)', 'ftp://example.com/cv']) {
    expect((await apply(wrong)).message, wrong).toContain('a web address');
  }
  await apply(' www.example.com/bo ');
  const { messages } = await admin.call('admin/list_messages', { kind: 'application' });
  expect(Object.values(messages[0]!.details)).toContain('https://www.example.com/bo');
});
