import { fromPrisma } from 'pg-boss';
import type { Services } from '../../services';
import type { Transaction } from '../database/client';

const GRACE_SECONDS = 24 * 60 * 60;

/** Removes replaced files a day later: a game in progress, or a backup, may still be reading them. */
export async function discard({ jobs }: Services, tx: Transaction, key: string): Promise<void> {
  await jobs.send('discard', { key }, { startAfter: GRACE_SECONDS, db: fromPrisma(tx) });
}

export async function startDiscarding({ jobs, files }: Services): Promise<void> {
  await jobs.work<{ key: string }>('discard', { pollingIntervalSeconds: 30 }, async (batch) => {
    for (const { data } of batch) await files.remove(data.key);
  });
}

/** Runs work that stores files under `key` and then names them in a row. A failure leaves none. */
export async function keepIfDone<Result>(
  { files }: Services,
  key: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    await files.remove(key);
    throw error;
  }
}
