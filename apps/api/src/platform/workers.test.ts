import type { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { startWorkers } from './workers';

test('when the threads die as they start, the tasks that waited are told to come again', async () => {
  const kill = (worker: Worker) => void worker.terminate();
  process.on('worker', kill);
  onTestFinished(() => void process.off('worker', kill));
  const pool = startWorkers('password-worker');
  onTestFinished(() => pool.close());
  const outcomes = await Promise.allSettled([1, 2, 3, 4, 5, 6].map(() => pool.run({})));
  for (const outcome of outcomes) expect(outcome).toMatchObject({ reason: { code: 503 } });
});
