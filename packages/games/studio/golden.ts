/** `pnpm golden SLUG [--level N] [--seed S]` records the bot's run as the game's golden run. */
import { writeFileSync } from 'node:fs';
import { autoplay, type Run, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type Golden, outcomeOf } from '@playloft/engine/testing';
import { loadBot, loadMeta, loadRules } from '../src/server';
import { readArguments } from './arguments';
import { chosenGames, gameFile } from './folders';

/** A world never ends, so its golden run is its first five minutes, or 500 moves. */
function hasSatEnough({ ticks, log }: Run): boolean {
  return ticks >= 5 * 60 * TICKS_PER_SECOND || log.length >= 500;
}

const command = readArguments();
if (command.names.length === 0) throw new Error('Name the game whose golden run to record');

for (const slug of chosenGames(command.names)) {
  const rules = await loadRules(slug);
  const meta = await loadMeta(slug);
  const setup = command.setupFor(meta);
  const until = meta.keepsWorld && hasSatEnough;
  const { ticks, log } = autoplay(rules, await loadBot(slug), setup, until);
  const outcome = outcomeOf(rules, { ...setup, ticks, log });
  const golden: Golden = { rulesVersion: rules.version, ...setup, outcome, ticks, log };
  writeFileSync(gameFile(slug, 'golden.json'), `${JSON.stringify(golden)}\n`);
  console.log(
    `${slug}: ${outcome.phase} with ${outcome.score}, ${log.length} moves, ${ticks} ticks`,
  );
}
