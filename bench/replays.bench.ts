/** How fast the server's replay is, beside the time that the same run takes to play. */
import { autoplay, TICKS_PER_SECOND, verify } from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';
import { type Figure, median, cpuMs } from './figures';
import { hardestSetup, slugs } from './setups';

const SEEDS = [1, 2, 3];
const REPEATS = 3;
const LEAST_SPEED_UP = 200;
/** A run that verifies as quickly as this needs no speed-up. */
const QUICK_MS = 200;
const MOST_MS = 2000;
/** A recording has no thinking time, so a move in a game with no clock counts as this long. */
const MOVE_MS = 1000;

async function measure(slug: string): Promise<Figure[]> {
  const [meta, rules, bot] = await Promise.all([loadMeta(slug), loadRules(slug), loadBot(slug)]);
  // The server never replays a world.
  if (meta.keepsWorld) return [];
  const speedUps: number[] = [];
  const replaysMs: number[] = [];
  for (const seed of SEEDS) {
    const setup = hardestSetup(meta, seed);
    const { ticks, log } = autoplay(rules, bot, setup);
    const samples: number[] = [];
    for (let repeat = 0; repeat < REPEATS; repeat += 1) {
      samples.push(cpuMs(() => verify(rules, setup, { ticks, log })));
    }
    const playedMs = ticks > 0 ? (ticks / TICKS_PER_SECOND) * 1000 : log.length * MOVE_MS;
    replaysMs.push(median(samples));
    speedUps.push(playedMs / median(samples));
  }
  const [speedUp, slowestMs] = [Math.min(...speedUps), Math.max(...replaysMs)];
  return [
    {
      measure: `${slug}, replay against play`,
      value: speedUp,
      unit: 'times faster',
      target: {
        text: `${LEAST_SPEED_UP} or more, or within ${QUICK_MS} ms`,
        met: speedUp >= LEAST_SPEED_UP || slowestMs <= QUICK_MS,
      },
    },
    {
      measure: `${slug}, slowest replay`,
      value: slowestMs,
      unit: 'ms',
      target: { text: `${MOST_MS} ms or less`, met: slowestMs <= MOST_MS },
    },
  ];
}

export default async function* replays(): AsyncGenerator<Figure> {
  for (const slug of slugs) yield* await measure(slug);
}
