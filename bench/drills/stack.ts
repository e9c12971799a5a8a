/** The built server on a Postgres, a mail server and a payment stand-in of its own, all on loopback. */
import { randomBytes } from 'node:crypto';
import {
  findPostgresPrograms,
  freePort,
  type MailServer,
  removeFolder,
  serve,
  startCluster,
  startMailServer,
  startStripeStandIn,
  type StripeStandIn,
  temporaryFolder,
} from '@playloft/api/testing';

export interface Stack {
  url: string;
  postgres: Awaited<ReturnType<typeof startCluster>>;
  mail: MailServer;
  stripe: StripeStandIn;
  pid(): number;
  killServer(): Promise<unknown>;
  startServer(): Promise<void>;
  stop(): Promise<void>;
}

export async function startStack(): Promise<Stack> {
  const programs = await findPostgresPrograms();
  if (!programs) throw new Error('This needs Postgres’s own programs: apt install postgresql');
  const [postgres, mail, stripe] = await Promise.all([
    startCluster(programs),
    startMailServer(),
    startStripeStandIn(),
  ]);
  const settings = {
    ...stripe.settings,
    HOST: '127.0.0.1',
    PORT: String(await freePort()),
    DATA_DIR: await temporaryFolder(),
    DATABASE_URL: postgres.url,
    SMTP_URL: mail.url,
    JWT_SECRET: randomBytes(32).toString('hex'),
    FEATURE_STORE: 'true',
    RATE_LIMITS: 'off',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
    NODE_OPTIONS: `--import=${import.meta.resolve('./crash-workers.js')}`,
  };
  const url = `http://127.0.0.1:${settings.PORT}`;
  stripe.notify(url);
  let server = await serve(settings);
  return {
    url,
    postgres,
    mail,
    stripe,
    pid: () => server.pid,
    killServer: () => server('SIGKILL'),
    async startServer() {
      server = await serve(settings);
    },
    async stop() {
      await server('SIGKILL');
      await Promise.all([
        postgres.stop(),
        mail.stop(),
        stripe.stop(),
        removeFolder(settings.DATA_DIR),
      ]);
    },
  };
}
