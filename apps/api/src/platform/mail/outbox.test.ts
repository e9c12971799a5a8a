import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { type Mail, parseMail } from '../../testing/mailbox';
import { listenOnLoopback } from '../../testing/ports';
import { freshSite } from '../../testing/site';
import { queueMail } from './outbox';

const letter = {
  to: 'ann@example.com',
  subject: 'Grüße',
  paragraphs: ['One & two'],
  button: { label: 'Open', url: 'http://localhost:3000/open?token=very-secret' },
};

/** A real SMTP server, which turns every connection away while `isDown`. */
async function startSmtp() {
  const smtp = { url: '', isDown: false, received: [] as Mail[] };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onConnect: (_session, done) => done(smtp.isDown ? new Error('Try later') : null),
    onData(stream, _session, done) {
      text(stream)
        .then(parseMail)
        .then((mail) => smtp.received.push(mail))
        .then(() => done(), done);
    },
  });
  smtp.url = `smtp://127.0.0.1:${await listenOnLoopback(server.server)}`;
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return smtp;
}

test('mail waits, sealed, while the server is down, and then arrives as text and HTML', async () => {
  const smtp = await startSmtp();
  smtp.isDown = true;
  const { services, db } = await freshSite({ settings: { SMTP_URL: smtp.url } });
  await queueMail(services, db, letter);
  await services.jobs.drain('mail');
  expect(smtp.received).toEqual([]);
  expect(JSON.stringify(await services.jobs.findJobs('mail'))).not.toContain('very-secret');

  smtp.isDown = false;
  await db.$executeRaw`UPDATE pgboss.job SET start_after = now() WHERE name = 'mail'`;
  await expect.poll(() => smtp.received).toHaveLength(1);
  expect(smtp.received[0]).toMatchObject({
    to: 'ann@example.com',
    subject: 'Grüße',
    token: 'very-secret',
    text: expect.stringContaining('One & two'),
    html: expect.stringContaining('One &amp; two'),
  });
});

test('mail is not sent when its transaction fails', async () => {
  const site = await freshSite();
  const failing = site.db.$transaction(async (tx) => {
    await queueMail(site.services, tx, letter);
    throw new Error('Something later failed');
  });
  await expect(failing).rejects.toThrow('Something later failed');
  expect(await site.mailTo(letter.to)).toEqual([]);
});
