import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { BUNDLE_DIR } from '../paths';
import { MINUTE_MS } from './clock';
import { Failure } from './failure';

/** Threads for work that would stall the event loop. */
export interface WorkerPool<Task, Result> {
  run(task: Task): Promise<Result>;
  close(): Promise<void>;
}

const MAX_THREADS = 4;
const MAX_WAITING = 200;

/** Starts `dist/{name}.js`, whose default export does one task. A full queue answers 503. */
export function startWorkers<Task, Result>(name: string): WorkerPool<Task, Result> {
  const pool = new Piscina<Task, Result>({
    filename: join(BUNDLE_DIR, `${name}.js`),
    minThreads: 0,
    // One core is left to the event loop.
    maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
    idleTimeout: 10 * MINUTE_MS,
    // When cores are short, requests come first.
    niceIncrement: 5,
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  return {
    async run(task) {
      if (pool.queueSize >= MAX_WAITING) {
        throw new Failure(503, 'The server is busy. Please try again in a moment.', 5);
      }
      return pool.run(task);
    },
    close: () => pool.destroy(),
  };
}
