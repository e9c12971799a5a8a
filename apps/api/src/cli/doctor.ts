/** Tries each thing that the site depends on. It changes nothing, and sends no mail. */
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { stripeOf } from '../features/store/stripe';
import { type Config, loadConfig } from '../platform/config';
import { appliedNames, migrationNames, withConnection } from '../platform/database/migrate';
import { openDatabase } from '../platform/database/open';
import { messageOf } from '../platform/failure';
import { openFiles } from '../platform/files/files';
import { smtpTransport } from '../platform/mail/transport';

/** Says what it found, or throws. */
type Check = (config: Config) => Promise<string>;

const LEAST_POSTGRES = 15;

const database: Check = async (config) => {
  const { url, stop } = await openDatabase(config, 'command');
  return withConnection(url, async (client) => {
    const { rows } = await client.query<{ server_version: string }>('SHOW server_version');
    const version = parseInt(rows[0]?.server_version ?? '');
    if (version < LEAST_POSTGRES)
      throw new Error(`Postgres ${version} is older than ${LEAST_POSTGRES}`);
    const applied = await appliedNames(client);
    const waiting = (await migrationNames()).filter((name) => !applied.includes(name)).length;
    const state = waiting > 0 ? `${waiting} migrations wait for the next start` : 'up to date';
    return `${config.DATABASE_URL ? '' : 'embedded '}Postgres ${version}, ${state}`;
  }).finally(stop);
};

const storage: Check = async (config) => {
  const files = await openFiles(config);
  const key = `doctor-${randomUUID()}`;
  try {
    await files.write(key, Readable.from(Buffer.from(key)));
    if ((await text(await files.read(key))) !== key) throw new Error('A file came back changed');
    await files.remove(key);
  } finally {
    files.close();
  }
  return `wrote, read and removed a file in ${config.S3_BUCKET ? `the bucket ${config.S3_BUCKET}` : config.DATA_DIR}`;
};

const mail: Check = async ({ SMTP_URL, DATA_DIR, isProduction }) => {
  if (!SMTP_URL && isProduction) throw new Error('SMTP_URL is not set, so no mail reaches anyone');
  if (!SMTP_URL) return `written to ${DATA_DIR}/mail, since SMTP_URL is not set`;
  await smtpTransport(SMTP_URL).verify();
  return `${new URL(SMTP_URL).host} accepts the connection`;
};

const keys: Check = async (config) => {
  const secret = `JWT_SECRET is ${config.JWT_SECRET ? 'set' : 'generated'}`;
  if (!config.STRIPE_SECRET_KEY) return `${secret}, and there is no Stripe key`;
  await (await stripeOf(config)).checkout.sessions.list({ limit: 1 }).catch((error: unknown) => {
    throw new Error(`STRIPE_SECRET_KEY could not be used: ${messageOf(error)}`);
  });
  return `${secret}, and Stripe accepts the ${config.STRIPE_SECRET_KEY.includes('_live_') ? 'live' : 'test'} key`;
};

async function examine(): Promise<void> {
  const config = loadConfig(process.env);
  const failed: string[] = [];
  for (const [name, check] of Object.entries({ database, storage, mail, keys })) {
    try {
      console.log(`ok    ${name}: ${await check(config)}`);
    } catch (error) {
      console.log(`FAIL  ${name}: ${messageOf(error)}`);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Error(`These checks failed: ${failed.join(', ')}`);
}

export const doctorCommand = new Command('doctor')
  .description('check the settings, the database, storage, mail and keys')
  .action(examine);
