import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { type Mail, parseMail } from '../../testing/mailbox';
import { listenOnLoopback } from '../../testing/ports';
import { freshSite } from '../../testing/site';
import { tidy } from '../../tidy';
import { DAY_MS } from '../clock';
import { queueMail } from './outbox';
import { smtpTransport } from './transport';

const letter = {
  to: 'ann@example.com',
  subject: 'Grüße',
  paragraphs: ['One & two'],
  button: { label: 'Open', url: 'http://localhost:3000/open?token=very-secret' },
};

/** A real SMTP server, which turns every connection away while `isDown`. */
async function startSmtp() {
  const smtp = { url: '', isDown: false, refusals: 0, received: [] as Mail[] };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onConnect: (_session, done) => done(smtp.isDown ? new Error('Try later') : null),
    onRcptTo({ address }, _session, done) {
      if (address !== 'nobody@example.com') return done();
      smtp.refusals += 1;
      done(Object.assign(new Error('No such user'), { responseCode: 550 }));
    },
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

test('a mail that the server refuses for good is not tried again', async () => {
  const smtp = await startSmtp();
  const { services, db } = await freshSite({ settings: { SMTP_URL: smtp.url } });
  await queueMail(services, db, { ...letter, to: 'nobody@example.com' });
  await expect.poll(() => services.jobs.findJobs('mail')).toMatchObject([{ state: 'failed' }]);
  expect(smtp.refusals).toBe(1);
});

test('a password leaves this machine only over TLS', async () => {
  const needsTls = (url: string) => Boolean(Object(smtpTransport(url).options).requireTLS);
  expect(needsTls('smtp://me:secret@mail.example.com?requireTLS=false')).toBe(true);
  expect(needsTls('smtp://me:secret@127.0.0.1')).toBe(false);
  expect(needsTls('smtp://mailpit:1025')).toBe(false);

  const plain = await startSmtp();
  await expect(smtpTransport(`${plain.url}?requireTLS=true`).verify()).rejects.toThrow('STARTTLS');
});

test('mail that was written to files goes when its links have expired', async () => {
  const site = await freshSite();
  await queueMail(site.services, site.db, letter);
  await expect.poll(() => site.mailTo(letter.to)).toHaveLength(1);
  for (const [days, left] of [
    [6, 1],
    [8, 0],
  ] as const) {
    site.clock.set(new Date(Date.now() + days * DAY_MS).toISOString());
    await tidy(site.services);
    expect(await site.mailTo(letter.to)).toHaveLength(left);
  }
});
