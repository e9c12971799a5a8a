import { autoplay, type GameOptions, isOver, MAX_SEED, resolveSetup } from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';
import { Command } from 'commander';
import { namedValues, wholeNumber } from './arguments';
import { importCommand } from './import';

async function printBotRun(
  slug: string,
  { seed, level, option }: { seed: number; level: number; option: GameOptions },
): Promise<void> {
  const setup = resolveSetup(await loadMeta(slug), { level, options: option });
  const run = autoplay(await loadRules(slug), await loadBot(slug), { ...setup, seed });
  if (!isOver(run.status())) throw new Error(`The bot did not finish ${slug} on seed ${seed}`);
  console.log(JSON.stringify({ ticks: run.ticks, log: run.log, score: run.status().score }));
}

export const gamesCommand = new Command('games')
  .description('work with games')
  .addCommand(importCommand);

gamesCommand
  .command('autoplay <slug>')
  .description('print the ticks, log and score of the bot’s finished run; needs no database')
  .option('--seed <seed>', 'the run’s seed', wholeNumber(0, MAX_SEED), 1)
  .option('--level <level>', 'the level to play', wholeNumber(1, 10_000), 1)
  .option('--option <name=value>', 'one of the game’s options; may be repeated', namedValues, {})
  .action(printBotRun);
