/** Breaks each part of a site under load, and checks its books: `npm run drills [-- --short --matches]`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '@playloft/api/testing';
import { range } from '@playloft/engine/rules';
import { median, timeMs } from '../figures';
import { audit, unsentMail } from './books';
import { type Faults, ON_EMBEDDED, ON_POSTGRES } from './faults';
import { drillMatches } from './matches';
import { onPostgres, onSmallDisk, type Stack, startStack } from './stack';
import { startTraffic, type Traffic } from './traffic';

const isShort = process.argv.includes('--short');
const ROUNDS = isShort ? 1 : 5;
const OUTAGE_MS = isShort ? 1500 : 4000;
const PLAYERS = 8;
/** Long enough for a mail whose sender was killed to be taken up again. */
const PATIENCE_MS = 6 * 60_000;

async function until(what: string, isDone: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(50);
  }
}

async function perform(
  name: string,
  fault: () => Promise<void>,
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
    await fault();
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
async function lostMail({ databaseUrl, mail }: Stack, { acknowledged }: Traffic): Promise<number> {
  const waiting = "SELECT FROM pgboss.job WHERE name = 'mail' AND state < 'completed'";
  const queued = async (): Promise<number> => (await query(databaseUrl, waiting)).length;
  if (!isShort)
    await until('the mail queue to empty', () =>
      sleep(1000)
        .then(queued)
        .then((count) => count === 0),
    );
  const stillQueued = await queued();
  return Math.max(0, unsentMail(mail, acknowledged) - stillQueued);
}

async function checkBooks(stack: Stack, traffic: Traffic): Promise<void> {
  const wrongs = await audit(stack.databaseUrl, stack.stripe, traffic.acknowledged);
  const lost = await lostMail(stack, traffic);
  if (lost > 0) wrongs.push(`${lost} mails are lost`);
  const odd = traffic.failures
    .filter(({ code }) => code !== 0 && code !== 503)
    .map(({ code }) => code);
  if (odd.length > 0)
    wrongs.push(`${odd.length} answers had the codes ${[...new Set(odd)].join(', ')}`);

  const { runs, orders, messages } = traffic.acknowledged;
  console.log(
    `Acknowledged: ${runs.length} runs, ${orders.length} orders, ${messages.length} messages`,
  );
  console.log(
    wrongs.length > 0
      ? `FAILED: ${wrongs.join('; ')}`
      : 'Nothing is lost or doubled, and every balance equals its ledger.',
  );
  if (wrongs.length > 0) process.exitCode = 1;
}

async function drill<Part>(title: string, stack: Stack<Part>, faults: Faults<Part>): Promise<void> {
  console.log(`\n${title}`);
  try {
    const traffic = startTraffic(stack.url, PLAYERS);
    for (const [name, fault] of Object.entries(faults))
      await perform(name, () => fault(stack, OUTAGE_MS), traffic);
    await traffic.stop();
    await checkBooks(stack, traffic);
  } finally {
    await stack.stop();
  }
}

await drillMatches(ROUNDS);
if (process.argv.includes('--matches')) process.exit();
await drill('On Postgres', await startStack(await onPostgres()), ON_POSTGRES);
await drill('On the embedded database', await startStack(await onSmallDisk()), ON_EMBEDDED);
// After a failure, traffic may still be insisting.
process.exit();
