import { Failure } from '../../platform/failure';

/** Runs the tasks of one key one after another, and those of different keys side by side. */
export type InTurn = <Result>(key: string, task: () => Promise<Result>) => Promise<Result>;

export function createTurns(mostWaiting: number): InTurn {
  const lines = new Map<string, { last: Promise<unknown>; length: number }>();

  return async (key, task) => {
    const line = lines.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= mostWaiting) throw new Failure(429, 'Too many runs were sent at once', 5);
    const result = line.last.then(task, task);
    line.last = result;
    line.length += 1;
    lines.set(key, line);
    try {
      return await result;
    } finally {
      line.length -= 1;
      if (line.length === 0) lines.delete(key);
    }
  };
}
