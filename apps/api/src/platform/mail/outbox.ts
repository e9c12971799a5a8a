/** Mail is queued in the transaction that calls for it: both happen, or neither. */
import { fromPrisma, type Job, type JobResult } from 'pg-boss';
import type { Services } from '../../services';
import type { Transaction } from '../database/client';
import { messageOf } from '../failure';
import { seal, unseal } from '../seal';
import { tally } from '../tally';
import type { Letter } from './letter';
import { deliver, isRefusedForGood } from './transport';

/** Letters hold links that open accounts, so a copy of the database must not reveal them. */
interface MailJob {
  sealed: string;
}

/** A letter that `canWait` lets all others go first, so that a newsletter holds up no password reset. */
export async function queueMail(
  { jobs, config }: Services,
  tx: Transaction,
  letter: Letter,
  { canWait = false } = {},
): Promise<void> {
  const sealed = await seal(config, 'outbox', letter);
  await jobs.send('mail', { sealed } satisfies MailJob, {
    db: fromPrisma(tx),
    priority: canWait ? -1 : 0,
  });
}

async function send(services: Services, { id, data }: Job<MailJob>): Promise<JobResult> {
  const { config, log } = services;
  try {
    await deliver(await unseal<Letter>(config, 'outbox', data.sealed), services);
    return { id, status: 'completed' };
  } catch (error) {
    const reason = messageOf(error);
    const isFinal = isRefusedForGood(error);
    const fate = isFinal ? 'was refused for good' : 'could not be sent, and will be tried again';
    log.warn({ job: id, reason }, `A mail ${fate}`);
    // A count that fails must not fail the batch, whose other mails would then be sent twice.
    await tally(services, 'failed_mail').catch(() => {});
    return { id, status: isFinal ? 'deadletter' : 'failed', output: { reason } };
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
