/** A crowd on two replicas, doubled until they shed load, and then small again. Nothing may be lost. */
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { addCrowd, clientOf, freePort, query, serve, tokensOf } from '@playloft/api/testing';
import { at, sum } from '@playloft/engine/rules';
import { issueTickets } from './api/tickets';
import { botRuns, GAME } from './bot-runs';
import { audit } from './drills/books';
import { onPostgres, type Stack, startStack } from './drills/stack';
import { cpuSeconds, postgresClock } from './evening/cpu';
import { type Evening, ERRANDS, RUNNING } from './evening/errands';
import { wireTo } from './evening/wire';
import { type Figure, median, percentile, timeMs } from './figures';

const ACCOUNTS = 100_000;
/** People online. They keep coming however slow the site is. */
const CROWDS = [2000, 4000, 8000, 16_000, 32_000];
const [SETTLING_SECONDS, MEASURED_SECONDS] = [10, 12];
const SLICE_MS = 10;
const COMFORTABLE_MS = 250;
const PASSWORD = 'evening';

async function prepare({ url, databaseUrl, settings }: Stack, origins: string[]): Promise<Evening> {
  await addCrowd(databaseUrl, ACCOUNTS, GAME, at(await botRuns(), 0).rulesVersion);
  const form = { email_address: 'first@example.com', user_name: 'First', mobile_number: '123456' };
  await clientOf(url).call('user/user_register', { ...form, password: PASSWORD });
  await query(
    databaseUrl,
    'UPDATE players SET password_hash = (SELECT max(password_hash) FROM players)',
  );
  await query(databaseUrl, 'VACUUM ANALYZE players');
  const personSeconds = 2 * sum(CROWDS) * (SETTLING_SECONDS + MEASURED_SECONDS);
  const runners = tokensOf(
    settings,
    ACCOUNTS,
    Math.ceil((personSeconds * RUNNING.share) / RUNNING.personSeconds),
  );
  return {
    wire: wireTo(origins),
    submissions: await issueTickets(databaseUrl, runners),
    anyLogin: () => ({
      email_address: `${1 + randomInt(ACCOUNTS)}@example.com`,
      password: PASSWORD,
    }),
    runs: [],
    moves: 0,
  };
}

async function checkBooks(
  { databaseUrl, stripe }: Stack,
  { runs, moves }: Evening,
): Promise<Figure> {
  const wrongs = await audit(databaseUrl, stripe, { runs, orders: [], messages: [] });
  const stored = await query(databaseUrl, 'SELECT FROM match_moves');
  if (stored.length !== moves) wrongs.push(`${stored.length} moves are stored`);
  return {
    measure: [`Faults in the books, after ${runs.length} runs and ${moves} moves`, ...wrongs].join(
      '; ',
    ),
    value: wrongs.length,
    unit: 'faults',
    target: { text: 'none', met: wrongs.length === 0 },
  };
}

async function measure(stack: Stack, evening: Evening, pids: number[]): Promise<Figure[]> {
  const postgresSeconds = await postgresClock(stack.databaseUrl);
  const begun: Promise<void>[] = [];

  async function arrive(people: number, seconds: number): Promise<void> {
    const endMs = performance.now() + seconds * 1000;
    for (let thenMs = performance.now(); thenMs < endMs;) {
      await sleep(SLICE_MS);
      const sliceMs = performance.now() - thenMs;
      thenMs += sliceMs;
      for (const { share, personSeconds, run } of ERRANDS) {
        const expected = (people * share * sliceMs) / (personSeconds * 1000);
        for (let due = expected + Math.random(); due >= 1; due -= 1) begun.push(run(evening));
      }
    }
  }

  async function step(people: number, name = `${people} people`): Promise<[Figure, boolean]> {
    await arrive(people, SETTLING_SECONDS);
    evening.wire.takeTally();
    const [serversBefore, postgresBefore] = [cpuSeconds(pids), postgresSeconds()];
    await arrive(people, MEASURED_SECONDS);
    const { answeredMs, shedMs } = evening.wire.takeTally();
    const each = (total: number): string => (total / MEASURED_SECONDS).toFixed(2);
    const notes = [
      `${each(answeredMs.length)} answers a second`,
      shedMs.length > 0 &&
        `${each(shedMs.length)} shed, in a median of ${median(shedMs).toFixed()} ms`,
      `${each(cpuSeconds(pids) - serversBefore)} cores for the replicas`,
      `${each(postgresSeconds() - postgresBefore)} for Postgres`,
    ];
    const measured = `${name} (${notes.filter(Boolean).join(', ')}), 95th percentile`;
    return [
      { measure: measured, value: percentile(answeredMs, 0.95), unit: 'ms' },
      shedMs.length > 0,
    ];
  }

  const smallest = at(CROWDS, 0);
  await arrive(smallest, SETTLING_SECONDS);
  const figures: Figure[] = [];
  for (const people of CROWDS) {
    const [figure, hasShed] = await step(people);
    figures.push(figure);
    if (hasShed) break;
  }
  const backlogMs = await timeMs(() => Promise.all(begun));
  const [again, stillSheds] = await step(smallest, `${smallest} people again`);
  await Promise.all(begun);
  const met = !stillSheds && again.value <= COMFORTABLE_MS;
  return [
    ...figures,
    { measure: 'Until all that they began was done', value: backlogMs / 1000, unit: 's' },
    { ...again, target: { text: `none shed, and ${COMFORTABLE_MS} ms or less`, met } },
    await checkBooks(stack, evening),
  ];
}

export default async function anEvening(): Promise<Figure[]> {
  const stack = await startStack(await onPostgres());
  const PORT = String(await freePort());
  const replica = await serve({ ...stack.settings, PORT });
  try {
    const evening = await prepare(stack, [stack.url, `http://127.0.0.1:${PORT}`]);
    return await measure(stack, evening, [stack.pid(), replica.pid]);
  } finally {
    await replica('SIGKILL');
    await stack.stop();
  }
}
