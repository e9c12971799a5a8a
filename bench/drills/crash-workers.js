/** Loaded into the drilled server, whose threads no outside signal can reach. SIGUSR2 ends them all. */
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const workers = new Set();
  process.on('worker', (worker) => workers.add(worker.once('exit', () => workers.delete(worker))));
  process.on('SIGUSR2', () => workers.forEach((worker) => worker.terminate()));
}
