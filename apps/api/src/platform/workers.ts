import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { BUNDLE_DIR } from '../paths';
import { MINUTE_MS } from './clock';
import { busy, messageOf } from './failure';

/** Threads for work that would stall the event loop. */
export interface WorkerPool<Task, Result> {
  run(this: void, task: Task): Promise<Result>;
  /** Calls another of the worker's exports. */
  ask<Answer>(name: string, question: unknown): Promise<Answer>;
  close(): Promise<void>;
}

const MAX_THREADS = 4;
const MAX_WAITING = 200;
const THREAD_DIED = /worker exited|Terminating worker|reaching memory limit/i;

interface Sharing {
  /**
   * How many tasks a lone thread holds, so that it need not wait for the event loop between them.
   * Several threads hold one each, so that no task waits behind a slow one while a thread is free.
   */
  inHand?: number;
  /** For long tasks that pause for each other: how many share a thread. All other work comes first. */
  takingTurns?: number;
}

/** Starts `dist/{name}.js`, whose default export does one task. A full queue answers 503. */
export function startWorkers<Task, Result>(
  name: string,
  { inHand = 1, takingTurns }: Sharing = {},
): WorkerPool<Task, Result> {
  // One core is left to the event loop.
  const maxThreads = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1));
  const pool = new Piscina({
    filename: join(BUNDLE_DIR, `${name}.js`),
    minThreads: 0,
    maxThreads,
    concurrentTasksPerWorker: takingTurns ?? (maxThreads === 1 ? inHand : 1),
    idleTimeout: 10 * MINUTE_MS,
    // When cores are short, requests come first.
    niceIncrement: takingTurns ? 8 : 5,
    resourceLimits: { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 6 },
  });
  // A thread that dies while idle is reported here, and unheard that would end the process.
  pool.on('error', () => {});

  // Piscina starts a thread only for a new task, so those that wait when the last one dies would wait for ever.
  const waiting = new Set<(refusal: Error) => void>();
  pool.on('workerDestroy', () => {
    // The thread is still listed while this is told.
    setImmediate(() => {
      if (pool.threads.length === 0) for (const refuse of waiting) refuse(busy());
    });
  });

  function ask<Answer>(exported: string, question: unknown): Promise<Answer> {
    if (pool.queueSize >= MAX_WAITING) return Promise.reject(busy());
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      // The next task starts a new thread, so one whose thread died may simply be sent again.
      const fail = (error: unknown): void =>
        reject(THREAD_DIED.test(messageOf(error)) ? busy() : error);
      void pool
        .run(question, { name: exported })
        .then(resolve, fail)
        .finally(() => waiting.delete(reject));
    });
  }

  return { ask, run: (task) => ask('default', task), close: () => pool.destroy() };
}
