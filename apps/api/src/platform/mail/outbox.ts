/** Mail is queued in the transaction that calls for it: both happen, or neither. */
import { compactDecrypt, CompactEncrypt } from 'jose';
import { fromPrisma } from 'pg-boss';
import type { Services } from '../../services';
import type { Config } from '../config';
import type { Transaction } from '../database/client';
import { keyedHash } from '../digest';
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

export async function startMailing({ jobs, config, log }: Services): Promise<void> {
  const polling = { pollingIntervalSeconds: 1, batchSize: 1 };
  await jobs.work<MailJob>('mail', polling, async (batch) => {
    for (const { data } of batch) {
      const { plaintext } = await compactDecrypt(data.sealed, sealingKey(config));
      const letter: Letter = JSON.parse(Buffer.from(plaintext).toString());
      await deliver(letter, config).catch((error: unknown) => {
        log.warn(error, 'A mail could not be sent, and will be tried again');
        throw error;
      });
    }
  });
}
