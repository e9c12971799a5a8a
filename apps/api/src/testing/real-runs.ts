import { setTimeout as sleep } from 'node:timers/promises';
import { autoplay, leastMs, type Recording, resolveSetup } from '@playloft/engine/rules';
import { randomBot } from '@playloft/engine/testing';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';

/** A short game of Block Burst, which takes as long as hands would: about a second. */
export async function playBlockBurst(seed: number): Promise<Recording & { score: number }> {
  const [meta, rules] = await Promise.all([loadMeta('block-burst'), loadRules('block-burst')]);
  const bot = await loadBot('block-burst');
  // A made-up move seldom finds the last place that fits, so the bot makes that one.
  const careless = randomBot(rules);
  const run = autoplay(rules, (state, rng) => careless(state, rng) ?? bot(state, rng), {
    ...resolveSetup(meta),
    seed,
  });
  await sleep(leastMs(meta.fairness ?? {}, run) + 1);
  return { ticks: run.ticks, log: [...run.log], score: run.status().score };
}
