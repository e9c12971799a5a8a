/** A process's memory through an hour in which every game is verified, on each database. `BENCH_MINUTES` shortens it. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { addCrowd, bearerClient, type Member, tokensOf } from '@playloft/api/testing';
import { API_BASE, gamePath } from '@playloft/contracts';
import { at, range } from '@playloft/engine/rules';
import type { Golden } from '@playloft/engine/testing';
import { loadMeta, slugs } from '@playloft/games/server';
import { storeTickets } from './api/tickets';
import { GAME } from './bot-runs';
import { onEmbedded, onPostgres, type Stack, startStack } from './drills/stack';
import { startTraffic } from './drills/traffic';
import { type Figure, median, residentMegabytes } from './figures';

const MINUTES = Number(process.env.BENCH_MINUTES ?? 60);
const PLAYERS = 5000;
const REST_MS = { run: 1000, read: 200, sample: 5000 };
const PREFIXES = ['', '/es', '/pt', '/hi', '/ar'];
const MOST_GROWTH = 1.1;

function pathOf(count: number): string {
  const slug = at(slugs, count % slugs.length);
  const prefix = at(PREFIXES, Math.floor(count / slugs.length) % PREFIXES.length);
  const paths = [
    `${prefix}/`,
    prefix + gamePath(slug),
    `/covers/${slug}.webp`,
    `/no-such-page-${count}`,
    `${API_BASE}games/list_games?query=ball${count}`,
    `${API_BASE}games/get_dashboard_details`,
    `${API_BASE}games/get_leaderboard_userV2`,
  ];
  return at(paths, count % paths.length);
}

async function sendGolden(stack: Stack, slug: string, { playerId, token }: Member): Promise<void> {
  const file = `@playloft/games/${slug}/golden.json`;
  const golden: Golden = (await import(file, { with: { type: 'json' } })).default;
  const { ticks, log, outcome, ...course } = golden;
  const id = randomUUID();
  await storeTickets(stack.databaseUrl, [{ ...course, id, playerId, slug }]);
  const player = bearerClient(stack.url, token);
  for (; ; await sleep(REST_MS.run)) {
    const { code, message, body } = await player.send('games/update_user_coins', {
      run_id: id,
      ticks,
      log,
    });
    if (body?.score === outcome.score) return;
    if (code !== 503) throw new Error(`${slug} did not score ${outcome.score}: ${message}`);
  }
}

async function watch(database: string, mostMb: number, stack: Stack): Promise<Figure[]> {
  const metas = await Promise.all(slugs.map(loadMeta));
  const replayed = metas.filter(({ keepsWorld }) => !keepsWorld);
  const members = tokensOf(stack.settings, PLAYERS, PLAYERS);
  const endMs = performance.now() + MINUTES * 60_000;
  async function repeat(restMs: number, work: (count: number) => unknown): Promise<number> {
    let count = 0;
    for (; performance.now() < endMs; count += 1) await Promise.all([work(count), sleep(restMs)]);
    return count;
  }

  await addCrowd(stack.databaseUrl, PLAYERS, GAME, 1);
  const traffic = startTraffic(stack.url, 1);
  const samples: number[] = [];
  const [runs, reads] = await Promise.all([
    repeat(REST_MS.run, (count) =>
      sendGolden(stack, at(replayed, count % replayed.length).slug, at(members, count % PLAYERS)),
    ),
    repeat(REST_MS.read, async (count) => (await fetch(stack.url + pathOf(count))).arrayBuffer()),
    repeat(REST_MS.sample, () => samples.push(residentMegabytes(stack.pid()))),
  ]).finally(() => traffic.stop().finally(() => stack.stop()));

  const sixth = Math.floor(samples.length / 6);
  const sixths = range(6).map((part) => median(samples.slice(part * sixth, (part + 1) * sixth)));
  const [peak, early, late] = [Math.max(...samples), at(sixths, 1), at(sixths, 5)];
  const work = `${runs} runs of ${Math.min(runs, replayed.length)} games, ${reads} reads and ${traffic.acknowledged.orders.length} orders`;
  return [
    {
      measure: `${database}: the peak over ${work}`,
      value: peak,
      unit: 'MB',
      target: { text: `under ${mostMb} MB`, met: peak < mostMb },
    },
    {
      measure: `${database}: the median in the last sixth of ${MINUTES} minutes`,
      value: late,
      unit: 'MB',
      baseline: { name: 'the second sixth', value: early },
      target: { text: `at most ${MOST_GROWTH} ×`, met: late <= MOST_GROWTH * early },
    },
  ];
}

export default async function memory(): Promise<Figure[]> {
  const own = await startStack(await onPostgres());
  const embedded = await startStack(await onEmbedded());
  const figures = await Promise.all([
    watch('On Postgres', 450, own),
    watch('On the embedded database', 600, embedded),
  ]);
  return figures.flat();
}
