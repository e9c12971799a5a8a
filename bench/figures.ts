/** What a benchmark reports, and the arithmetic that they share. */
import { execFileSync } from 'node:child_process';
import { at } from '@playloft/engine/rules';

export interface Figure {
  measure: string;
  value: number;
  unit: string;
  /** Measured in the same run, in the same unit. */
  baseline?: { name: string; value: number };
  target?: { text: string; met: boolean };
}

/** The default export of a `*.bench.ts` file. A long one gives each figure as it is found. */
export type Benchmark = () => Promise<Figure[]> | AsyncGenerator<Figure>;

export async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** What other work on the machine takes is not counted. V8's own threads are. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return at(sorted, Math.min(sorted.length - 1, Math.floor(share * sorted.length)));
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export function residentMegabytes(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

/** How far a process's memory rises above where it stood, while some work is done. */
export async function addedMegabytes(pid: number, work: () => Promise<unknown>): Promise<number> {
  const before = residentMegabytes(pid);
  let peak = before;
  const sample = (): number => (peak = Math.max(peak, residentMegabytes(pid)));
  const sampling = setInterval(sample, 200);
  await work().finally(() => clearInterval(sampling));
  return sample() - before;
}
