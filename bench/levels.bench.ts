/** How long a game takes to make its level, through to the first move, which may lay mines. */
import { createRng, createRun, levelCount, range, resolveSetup } from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';
import { type Figure, cpuMs } from './figures';
import { hardestSetup, slugs } from './setups';

const SEEDS = 30;
const MOST_MS = 200;
const FRAME_MS = 1000 / 60;

async function slowestMs(slug: string): Promise<number> {
  const [meta, rules, bot] = await Promise.all([loadMeta(slug), loadRules(slug), loadBot(slug)]);
  const setups = [
    ...range(levelCount(meta)).map((seed) => ({
      ...resolveSetup(meta, { level: seed + 1 }),
      seed,
    })),
    ...range(SEEDS).map((seed) => hardestSetup(meta, seed)),
  ];
  let slowest = 0;
  for (const setup of setups) {
    const first = bot(createRun(rules, setup).state, createRng(0));
    slowest = Math.max(
      slowest,
      cpuMs(() => createRun(rules, setup).play(first ?? 'hint')),
    );
  }
  return slowest;
}

export default async function* levels(): AsyncGenerator<Figure> {
  for (const slug of slugs) {
    const value = await slowestMs(slug);
    yield {
      measure: `${slug}, slowest level`,
      value,
      unit: 'ms',
      baseline: { name: 'a frame at 60 Hz', value: FRAME_MS },
      target: { text: `${MOST_MS} ms or less`, met: value <= MOST_MS },
    };
  }
}
