/** One process's memory through ten minutes of sign-ups, runs, purchases, mail, pages and searches. */
import { setTimeout as sleep } from 'node:timers/promises';
import { API_BASE, gamePath } from '@playloft/contracts';
import { at, range } from '@playloft/engine/rules';
import { GAME } from './bot-runs';
import { onPostgres, startStack } from './drills/stack';
import { startTraffic } from './drills/traffic';
import { type Figure, median, residentMegabytes } from './figures';

const MINUTES = 10;
const [PLAYERS, READERS] = [4, 4];
const MOST_GROWTH = 1.1;

function pathOf(count: number): string {
  const paths = [
    '/',
    gamePath(GAME),
    `/covers/${GAME}.webp`,
    `/no-such-page-${count}`,
    `${API_BASE}games/list_games?query=ball${count}`,
    `${API_BASE}games/get_dashboard_details`,
    `${API_BASE}games/get_leaderboard_userV2`,
  ];
  return at(paths, count % paths.length);
}

export default async function memory(): Promise<Figure[]> {
  const stack = await startStack(await onPostgres());
  const traffic = startTraffic(stack.url, PLAYERS);
  let [reads, isOver] = [0, false];
  const readers = range(READERS).map(async () => {
    while (!isOver) await (await fetch(stack.url + pathOf(reads++))).arrayBuffer();
  });

  const samples: number[] = [];
  try {
    for (const _second of range(MINUTES * 60))
      samples.push(await sleep(1000).then(() => residentMegabytes(stack.pid())));
  } finally {
    isOver = true;
    await Promise.all([...readers, traffic.stop()]).finally(() => stack.stop());
  }

  const during = (minute: number): number => median(samples.slice((minute - 1) * 60, minute * 60));
  const [peak, early, late] = [Math.max(...samples), during(3), during(MINUTES)];
  const { runs, orders } = traffic.acknowledged;
  return [
    {
      measure: `Peak memory over ${reads} reads, ${runs.length} runs and ${orders.length} orders`,
      value: peak,
      unit: 'MB',
      target: { text: 'under 400 MB', met: peak < 400 },
    },
    {
      measure: 'Memory in the tenth minute, median',
      value: late,
      unit: 'MB',
      baseline: { name: 'the third minute', value: early },
      target: { text: `at most ${MOST_GROWTH} ×`, met: late <= MOST_GROWTH * early },
    },
  ];
}
