import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { type Mail, parseMail } from './mailbox';
import { freePort } from './ports';

/** An SMTP server on loopback that can be stopped and started again on its port. */
export interface MailServer {
  url: string;
  received: Mail[];
  start: () => Promise<void>;
  stop: () => Promise<void>;
}

export async function startMailServer(): Promise<MailServer> {
  const port = await freePort();
  const received: Mail[] = [];
  let server: SMTPServer | undefined;

  async function start(): Promise<void> {
    server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1000,
      onData(stream, _session, done) {
        text(stream)
          .then(parseMail)
          .then((mail) => received.push(mail))
          .then(() => done(), done);
      },
    });
    // A client that is killed resets its connection.
    server.on('error', () => {});
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }
  await start();
  const stop = (): Promise<void> => new Promise((resolve) => server?.close(resolve));
  return { url: `smtp://127.0.0.1:${port}`, received, start, stop };
}
