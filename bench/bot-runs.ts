/** Whole runs of one game, played by its bot, for the benchmarks and drills that submit them. */
import { randomInt } from 'node:crypto';
import { autoplay, range, type Recording, resolveSetup } from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';

export const GAME = 'block-burst';

export interface BotRun extends Recording {
  seed: number;
  score: number;
  rulesVersion: number;
}

export async function botRun(seed: number): Promise<BotRun> {
  const [meta, rules, bot] = await Promise.all([loadMeta(GAME), loadRules(GAME), loadBot(GAME)]);
  const run = autoplay(rules, bot, { ...resolveSetup(meta, {}), seed });
  return {
    seed,
    ticks: run.ticks,
    log: [...run.log],
    score: run.status().score,
    rulesVersion: rules.version,
  };
}

let played: Promise<BotRun[]> | undefined;

export function botRuns(): Promise<BotRun[]> {
  return (played ??= Promise.all(range(32).map((index) => botRun(index + 1))));
}

/** The same run with hints asked at other moments, since a log that was seen before is a copy. */
export function disguised(run: BotRun): BotRun {
  const log = [...run.log];
  for (const _hint of range(5)) log.splice(randomInt(log.length), 0, [0, 'hint']);
  return { ...run, log };
}
