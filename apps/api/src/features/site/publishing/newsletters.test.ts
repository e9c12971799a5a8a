import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { freshSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { sendNewsletters } from '../newsletter/sending';

const TEXT = {
  subject: 'News of {{site}}',
  markdown: '**New:** [the rules](/termsofservice) <script>x</script> [no](javascript:alert(1))',
};

async function siteWith(confirmed: number) {
  const site = await freshSite();
  const now = site.clock.now();
  const data = range(confirmed + 1).map((place) => ({
    email: `reader${place}@example.com`,
    requestedAt: now,
    confirmedAt: place < confirmed ? now : null,
  }));
  await site.db.subscriber.createMany({ data });
  return { site, admin: await addStaff(site) };
}

test('a newsletter is previewed, tested, sent once to the confirmed, and left in one click', async () => {
  const { site, admin } = await siteWith(2);
  const { html } = await admin.call('admin/preview_newsletter', TEXT);
  expect(html).toContain('<strong>New:</strong>');
  expect(html).toContain('href="http://localhost:3000/termsofservice"');
  expect(html).not.toMatch(/<script|javascript:/);

  const { id } = await admin.call('admin/save_newsletter', {
    ...TEXT,
    markdown: '[Gone](/nowhere)',
  });
  expect((await admin.send('admin/send_newsletter', { id })).message).toContain(
    '/nowhere leads to no page',
  );
  await admin.call('admin/save_newsletter', { ...TEXT, id });
  await admin.call('admin/test_newsletter', { id });
  expect(await site.mailTo(admin.email)).toMatchObject([{ subject: 'News of Playloft' }]);

  await admin.call('admin/send_newsletter', { id });
  expect((await admin.send('admin/send_newsletter', { id })).message).toContain('gone out already');
  await Promise.all([sendNewsletters(site.services), sendNewsletters(site.services)]);
  expect((await admin.call('admin/list_newsletters')).newsletters).toMatchObject([
    { status: 'sent', recipients: 2 },
  ]);
  expect(await site.mailTo('reader2@example.com')).toEqual([]);
  const mails = await site.mailTo('reader0@example.com');
  expect(mails).toHaveLength(1);

  expect(mails[0]!.raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const [, path] = /List-Unsubscribe:\s*<http:\/\/localhost:3000(.+?)>/.exec(mails[0]!.raw)!;
  await fetch(site.url + path!, {
    method: 'POST',
    body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }),
  });
  expect((await admin.call('admin/list_newsletters')).subscribers).toBe(1);
});

test('a long list goes in batches, which can be stopped and taken up again', async () => {
  const { site, admin } = await siteWith(510);
  const { jobs } = site.services;
  for (const queue of ['mail', 'send-newsletters']) await jobs.offWork(queue);
  const { id } = await admin.call('admin/save_newsletter', TEXT);
  async function queuedAfter(path: 'admin/send_newsletter' | 'admin/stop_newsletter') {
    await admin.call(path, { id });
    await sendNewsletters(site.services);
    return (await jobs.findJobs('mail', { queued: true })).length;
  }
  expect(await queuedAfter('admin/send_newsletter')).toBe(500);
  expect(await queuedAfter('admin/stop_newsletter')).toBe(500);
  expect(await queuedAfter('admin/send_newsletter')).toBe(510);
});
