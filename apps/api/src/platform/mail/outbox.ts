/** Mail is queued in the transaction that calls for it: both happen, or neither. */
import { compactDecrypt, CompactEncrypt } from 'jose';
import { fromPrisma, type Job, type JobResult } from 'pg-boss';
import type { Services } from '../../services';
import type { Config } from '../config';
import type { Transaction } from '../database/client';
import { keyedHash } from '../digest';
import { messageOf } from '../failure';
import { tally } from '../tally';
import type { Letter } from './letter';
import { deliver } from './transport';

/** Letters hold links that open accounts, so a copy of the database must not reveal them. */
interface MailJob {
  sealed: string;
}

function sealingKey(config: Config): Uint8Array {
  return Buffer.from(keyedHash(config, 'outbox', 'key'), 'base64url');
}

export async function queueMail(
  { jobs, config }: Services,
  tx: Transaction,
  letter: Letter,
): Promise<void> {
  const sealed = await new CompactEncrypt(Buffer.from(JSON.stringify(letter)))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(sealingKey(config));
  await jobs.send('mail', { sealed } satisfies MailJob, { db: fromPrisma(tx) });
}

async function send(services: Services, { id, data }: Job<MailJob>): Promise<JobResult> {
  const { config, log } = services;
  try {
    const { plaintext } = await compactDecrypt(data.sealed, sealingKey(config));
    await deliver(JSON.parse(Buffer.from(plaintext).toString()), config);
    return { id, status: 'completed' };
  } catch (error) {
    const reason = messageOf(error);
    log.warn({ job: id, reason }, 'A mail could not be sent, and will be tried again');
    // A count that fails must not fail the batch, whose other mails would then be sent twice.
    await tally(services, 'failed_mail').catch(() => {});
    return { id, status: 'failed', output: { reason } };
  }
}

/** Each mail of a batch succeeds or fails alone, so one bad address never repeats the others. */
const SENDING = {
  pollingIntervalSeconds: 1,
  batchSize: 5,
  burstWhenBatchFull: true,
  perJobResults: true,
} as const;

export async function startMailing(services: Services): Promise<void> {
  await services.jobs.work('mail', SENDING, (batch: Job<MailJob>[]) =>
    Promise.all(batch.map((job) => send(services, job))),
  );
}
