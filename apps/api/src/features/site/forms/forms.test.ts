import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../platform/clock';
import { addPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';

const OPERATOR = 'postmaster@localhost';
const contact = { name: 'Ada', email_address: 'ada@example.com', message: 'Hello there' };

test('a message is stored, and reaches the operator as text that can be answered', async () => {
  const site = await freshSite();
  const subject = 'Help\r\nBcc: other@example.com';
  await site.visitor.call('user/contact_us', {
    ...contact,
    subject,
    message: '<img src=x>',
    game: 'Chess',
  });
  expect(await site.db.message.findMany()).toMatchObject([
    { kind: 'contact', details: { Game: 'Chess' } },
  ]);

  const [mail] = await site.mailTo(OPERATOR);
  expect(mail!.text).toContain('<img src=x>');
  expect(mail!.html).toContain('&lt;img src=x&gt;');
  const [headers] = mail!.raw.split(/\r?\n\r?\n/);
  expect(headers).toMatch(/^Reply-To: ada@example.com/m);
  expect(headers).not.toMatch(/^Bcc/m);
});

test('feedback needs only a message, and blank fields count as absent', async () => {
  const site = await freshSite();
  const send = (form: object) => site.visitor.send('games/user_feedback', form);
  expect((await send({ message: ' ' })).message).toBe('Message is required');
  expect((await send({ message: 'Fun', rating: 6 })).message).toBe('Please choose from 1 to 5');
  expect((await send({ message: 'Fun', rating: 4, email_address: ' ', game: '' })).code).toBe(200);
  expect((await site.mailTo(OPERATOR))[0]!.text).toContain('Rating: 4 of 5');
});

test('careers list what is open, and take applications for it', async () => {
  const site = await freshSite();
  expect(await site.visitor.call('user/get_career_name')).toEqual([]);
  await site.db.opening.createMany({
    data: [
      { name: 'Tester', description: '' },
      { name: 'Illustrator', description: '', role: 'art' },
      { name: 'Writer', description: '', open: false },
    ],
  });
  expect(await site.visitor.call('user/get_career_name', { role: 'ART' })).toMatchObject([
    { job_name: 'Illustrator', job_id: 2 },
    { job_name: 'Tester' },
  ]);

  const apply = (form: object) =>
    site.visitor.send('user/create_job_application', { ...contact, ...form });
  expect((await apply({ job_id: 3 })).message).toBe('This position is no longer open');
  expect((await apply({ cv_url: 'javascript:alert(1)' })).code).toBe(400);
  await apply({ job_id: 2, cv_url: 'https://example.com/cv' });
  expect(await site.mailTo(OPERATOR)).toMatchObject([{ subject: 'Application: Illustrator' }]);
});

test('a player may send thirty forms an hour', async () => {
  const site = await freshSite({ settings: { RATE_LIMITS: 'on' } });
  const player = await addPlayer(site);
  const send = () => player.send('user/contact_us', contact);
  const refused = (await Promise.all(range(32).map(send))).filter(({ status }) => status === 429);
  expect(refused.map(({ headers }) => headers.get('retry-after'))).toEqual(['3600', '3600']);
  site.clock.advance(HOUR_MS);
  expect((await send()).code).toBe(200);
});
