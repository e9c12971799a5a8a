import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { range } from '@playloft/engine/rules';
import { median } from '../figures';
import { type Measure, MEASURES, type Subject } from './measures';
import { drive } from './wrk';

export interface Comparison {
  measure: Measure;
  perSecond: number;
  yardstick: number;
}

const WARMING_SECONDS = 5;
const ROUND_SECONDS = 3;

/** The two take turns, so that both meet the same load on the machine. The median round counts. */
export async function compare(
  subject: Subject,
  measures = MEASURES,
  rounds = 5,
): Promise<Comparison[]> {
  const server = spawn(process.execPath, [join(import.meta.dirname, 'yardstick.js')], {
    env: { DATABASE_URL: subject.databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const origin = String((await once(server.stdout, 'data'))[0]).trim();
    const requests = subject.members.map(({ playerId }) => ({ path: `/players/${playerId}` }));
    const runYardstick = async (seconds: number): Promise<number> =>
      (await drive({ origin, requests, expected: '"name":"Player %d' }, seconds)).perSecond;
    await runYardstick(WARMING_SECONDS);

    const comparisons: Comparison[] = [];
    for (const measure of measures) {
      await measure.run(subject, WARMING_SECONDS);
      const pairs: [ours: number, theirs: number][] = [];
      for (const _round of range(rounds)) {
        pairs.push([await measure.run(subject, ROUND_SECONDS), await runYardstick(ROUND_SECONDS)]);
      }
      const [perSecond, yardstick] = [
        median(pairs.map(([ours]) => ours)),
        median(pairs.map(([, theirs]) => theirs)),
      ];
      comparisons.push({ measure, perSecond, yardstick });
    }
    return comparisons;
  } finally {
    server.kill();
  }
}
