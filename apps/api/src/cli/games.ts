import {
  autoplay,
  type GameOptions,
  isOver,
  leastMs,
  MAX_SEED,
  resolveSetup,
} from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';
import { Command } from 'commander';
import { SECOND_MS } from '../platform/clock';
import { namedValues, wholeNumber } from './arguments';
import { importCommand } from './import';

async function printBotRun(
  slug: string,
  { seed, level, option }: { seed: number; level: number; option: GameOptions },
): Promise<void> {
  const meta = await loadMeta(slug);
  if (meta.keepsWorld) throw new Error(`${meta.name} keeps a world, so it has no run to finish`);
  const setup = resolveSetup(meta, { level, options: option });
  const run = autoplay(await loadRules(slug), await loadBot(slug), { ...setup, seed });
  if (!isOver(run.status())) throw new Error(`The bot did not finish ${slug} on seed ${seed}`);
  const seconds = Math.ceil(leastMs(meta.fairness ?? {}, run) / SECOND_MS);
  console.log(
    JSON.stringify({ ticks: run.ticks, log: run.log, score: run.status().score, seconds }),
  );
}

export const gamesCommand = new Command('games')
  .description('work with games')
  .addCommand(importCommand);

gamesCommand
  .command('autoplay <slug>')
  .description(
    'print the bot’s finished run: its ticks, log and score, and the seconds that it takes; needs no database',
  )
  .option('--seed <seed>', 'the run’s seed', wholeNumber(-MAX_SEED, MAX_SEED), 1)
  .option('--level <level>', 'the level to play', wholeNumber(1, 10_000), 1)
  .option('--option <name=value>', 'one of the game’s options; may be repeated', namedValues, {})
  .action(printBotRun);
