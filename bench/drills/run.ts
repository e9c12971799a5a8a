/** Breaks each part of a site under load, and checks its books: `npm run drills [-- --short]`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { GAME } from '../bot-runs';
import { median, timeMs } from '../figures';
import { audit, unsentMail } from './books';
import { type Stack, startStack } from './stack';
import { startTraffic, type Traffic } from './traffic';

const isShort = process.argv.includes('--short');
const ROUNDS = isShort ? 1 : 5;
const OUTAGE_MS = isShort ? 1500 : 4000;
const PLAYERS = 8;
/** Long enough for a mail whose sender was killed to be taken up again. */
const PATIENCE_MS = 6 * 60_000;

/** Returns once the fault has been taken away again. */
type Drill = (stack: Stack) => Promise<void>;

async function until(what: string, isDone: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(50);
  }
}

/** A game's page and its code must still come, since playing needs no database. */
async function checkGamesAreServed({ url }: Stack): Promise<void> {
  const page = await (await fetch(url + gamePath(GAME))).text();
  const [, script] = /(?:src|href)="(\/assets\/[^"]+\.js)"/.exec(page) ?? [];
  if (!script || !(await fetch(url + script)).ok) throw new Error('A game’s page was not served');
  if ((await fetch(`${url}/readyz`)).status !== 503) throw new Error('/readyz hid the outage');
}

const DRILLS: Record<string, Drill> = {
  async 'Stop the mail server'({ mail }) {
    await mail.stop();
    await sleep(OUTAGE_MS);
    await mail.start();
  },
  async 'Crash the worker threads'(stack) {
    process.kill(stack.pid(), 'SIGUSR2');
  },
  async 'Crash and restart Postgres'(stack) {
    await stack.postgres.crash();
    await checkGamesAreServed(stack);
    await sleep(OUTAGE_MS);
    await stack.postgres.start();
  },
  async 'kill -9 the API'(stack) {
    await stack.killServer();
    await stack.startServer();
  },
};

async function perform(
  name: string,
  drill: Drill,
  stack: Stack,
  { acknowledged, failures }: Traffic,
): Promise<void> {
  const moreRuns = (count: number): Promise<void> => {
    const goal = acknowledged.runs.length + count;
    return until('runs to be counted', () => acknowledged.runs.length >= goal);
  };
  const firstFailure = failures.length;
  const recoveries: number[] = [];
  for (const _round of range(ROUNDS)) {
    await moreRuns(2 * PLAYERS);
    await drill(stack);
    recoveries.push(await timeMs(() => moreRuns(1)));
  }
  await moreRuns(PLAYERS);

  const refusals = failures.slice(firstFailure).filter(({ code }) => code === 503);
  const speed =
    refusals.length > 0 ? ` in a median of ${median(refusals.map(({ tookMs }) => tookMs))} ms` : '';
  const recovery = `a run was counted within ${(Math.max(...recoveries) / 1000).toFixed(1)} s`;
  console.log(
    `${name}, ${ROUNDS} ×: ${refusals.length} answers of 503${speed}; afterwards ${recovery}`,
  );
}

/** The short form accepts a mail that is still queued. The long one waits until all have come. */
async function lostMail({ postgres, mail }: Stack, { acknowledged }: Traffic): Promise<number> {
  const waiting = "SELECT FROM pgboss.job WHERE name = 'mail' AND state < 'completed'";
  const queued = async (): Promise<number> => (await query(postgres.url, waiting)).length;
  if (!isShort)
    await until('the mail queue to empty', () =>
      sleep(1000)
        .then(queued)
        .then((count) => count === 0),
    );
  const stillQueued = await queued();
  return Math.max(0, unsentMail(mail, acknowledged) - stillQueued);
}

const stack = await startStack();
try {
  const traffic = startTraffic(stack.url, PLAYERS);
  for (const [name, drill] of Object.entries(DRILLS)) await perform(name, drill, stack, traffic);
  await traffic.stop();

  const faults = await audit(stack.postgres.url, stack.stripe, traffic.acknowledged);
  const lost = await lostMail(stack, traffic);
  if (lost > 0) faults.push(`${lost} mails are lost`);
  const odd = traffic.failures
    .filter(({ code }) => code !== 0 && code !== 503)
    .map(({ code }) => code);
  if (odd.length > 0)
    faults.push(`${odd.length} answers had the codes ${[...new Set(odd)].join(', ')}`);

  const { runs, orders, messages } = traffic.acknowledged;
  console.log(
    `Acknowledged: ${runs.length} runs, ${orders.length} orders, ${messages.length} messages`,
  );
  console.log(
    faults.length > 0
      ? `FAILED: ${faults.join('; ')}`
      : 'Nothing is lost or doubled, and every balance equals its ledger.',
  );
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  await stack.stop();
}
// After a failure, traffic may still be insisting.
process.exit();
