/** What a run costs on a site with a million stored runs: in all, for fair play, and after a long career. */
import { randomBytes, randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  addCrowd,
  addLedger,
  addPastRuns,
  bearerClient,
  checkFairness,
  connect,
  loadConfig,
  type Member,
  query,
  removeFolder,
  startBuiltSite,
  temporaryFolder,
  tokensOf,
} from '@playloft/api/testing';
import { at, range, verify } from '@playloft/engine/rules';
import { loadRules } from '@playloft/games/server';
import { compare } from './api/compare';
import { type Subject, SUBMITTING } from './api/measures';
import { issueTickets } from './api/tickets';
import { botRun, botRuns, GAME } from './bot-runs';
import { type Figure, median, timeMs } from './figures';

const PLAYERS = 100_000;
const STORED_RUNS = 1_000_000;
const LEDGER_ROWS = 100_000;
const TOKENS = 30_000;
const SAMPLES = 100;
/** About what shares a transaction under the load that `compare` makes. */
const RUNS_TOGETHER = 12;
/** Longer than a run waits to share a transaction. */
const REST_MS = 30;

/** The time that the checks take for one run. */
async function checksMs(
  { databaseUrl, members }: Subject,
  config: ReturnType<typeof loadConfig>,
  course: 'own' | 'shared',
): Promise<number> {
  const rules = await loadRules(GAME);
  const played = (await issueTickets(databaseUrl, members.slice(0, RUNS_TOGETHER))).flatMap(
    ({ id, run }) => {
      const verdict = verify(rules, { seed: run.seed, level: 1, options: {} }, run);
      return verdict.ok ? { runId: id, recording: run, replayed: verdict } : [];
    },
  );
  const db = connect(databaseUrl, 1);
  const samples = [];
  for (const _sample of range(SAMPLES)) {
    // Another score has other rivals.
    for (const { replayed } of played) replayed.score = randomInt(100_000);
    samples.push(await timeMs(await checkFairness({ db, config }, played, course)));
  }
  await db.$disconnect();
  return median(samples) / played.length;
}

/** From sending a run to its receipt, for each of the players by turns. */
async function submissionsMs(
  { origin, databaseUrl }: Subject,
  players: Member[],
): Promise<number[]> {
  const samples: number[][] = players.map(() => []);
  for (const _sample of range(SAMPLES)) {
    await query(databaseUrl, 'TRUNCATE paces');
    for (const [index, member] of players.entries()) {
      const { id, run } = at(await issueTickets(databaseUrl, [member]), 0);
      const request = { run_id: id, ticks: run.ticks, log: run.log };
      await sleep(REST_MS);
      const tookMs = await timeMs(async () => {
        const player = bearerClient(origin, member.token);
        const { coins_awarded, note } = await player.call('games/update_user_coins', request);
        if (coins_awarded === 0) throw new Error(`A run was not paid: ${note}`);
      });
      at(samples, index).push(tookMs);
    }
  }
  return samples.map(median);
}

function checksFigure(course: string, value: number, runMs: number): Figure {
  return {
    measure: `The checks of fair play, on ${course}`,
    value,
    unit: 'ms',
    baseline: { name: 'a whole run, of all cores', value: runMs },
    target: { text: 'at most 0.1 ×', met: value <= 0.1 * runMs },
  };
}

export default async function runs(): Promise<Figure[]> {
  const settings = {
    JWT_SECRET: randomBytes(32).toString('hex'),
    DATA_DIR: await temporaryFolder(),
    DAILY_COIN_CAP: '100000',
  };
  const site = await startBuiltSite({ ...settings, HOST: '127.0.0.1' });
  try {
    const { databaseUrl } = site;
    const members = tokensOf(settings, PLAYERS, TOKENS);
    const pair = members.splice(0, 2);
    const rivals = await Promise.all(range(8).map((index) => botRun(1000 + index)));
    await site.restart(async () => {
      const logs = rivals.map(({ log }) => log);
      await addCrowd(databaseUrl, PLAYERS, GAME, at(await botRuns(), 0).rulesVersion);
      await addPastRuns(databaseUrl, { players: PLAYERS, runs: STORED_RUNS, slug: GAME, logs });
      await addLedger(databaseUrl, at(pair, 0).playerId, LEDGER_ROWS);
      await query(databaseUrl, 'VACUUM ANALYZE');
    });
    const subject = { origin: site.url.replace('localhost', '127.0.0.1'), databaseUrl, members };

    const { perSecond, yardstick } = at(await compare(subject, [SUBMITTING]), 0);
    const runMs = (availableParallelism() * 1000) / perSecond;
    const config = loadConfig(settings);
    const ownMs = await checksMs(subject, config, 'own');
    const sharedMs = await checksMs(subject, config, 'shared');
    const [veteranMs = 0, newcomerMs = 0] = await submissionsMs(subject, pair);
    return [
      {
        measure: SUBMITTING.name,
        value: perSecond,
        unit: 'a second',
        baseline: { name: 'the yardstick', value: yardstick },
        target: {
          text: `at least ${SUBMITTING.target} ×`,
          met: perSecond >= SUBMITTING.target * yardstick,
        },
      },
      checksFigure('a course of her own', ownMs, runMs),
      checksFigure('a shared course', sharedMs, runMs),
      {
        measure: 'One run of a player with 100,000 ledger rows',
        value: veteranMs,
        unit: 'ms',
        baseline: { name: 'a newcomer’s', value: newcomerMs },
        target: { text: 'at most 1.1 ×', met: veteranMs <= 1.1 * newcomerMs },
      },
    ];
  } finally {
    await site.stop();
    await removeFolder(settings.DATA_DIR);
  }
}
