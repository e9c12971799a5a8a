/** `npm run curve -- SLUG [--option name=value]` shows how far a person gets, and in what time. */
import { type Bot, levelCount, type Meta, range, type Setup, sum } from '@playloft/engine/rules';
import { attemptsAt, minutesHeld } from '@playloft/engine/testing';
import { loadMeta, loadRules } from '../src/server';
import { readArguments } from './arguments';
import { chosenGames, gameFile } from './folders';

const TRIES = Number(process.env['TRIES'] ?? 6);

/** Each level, or in a game with none, each rung of its ladder. */
function stagesOf(meta: Meta, { options }: Setup): { name: string; setup: Setup }[] {
  const ladder = Object.entries(meta.options).find(([, option]) => option.ladder);
  if (meta.levels || !ladder) {
    return range(levelCount(meta)).map((index) => ({
      name: `${index + 1} ${meta.levels?.[index] ?? ''}`,
      setup: { level: index + 1, options },
    }));
  }
  const [option, { choices }] = ladder;
  return choices
    .filter(({ local }) => !local)
    .map(({ value }) => ({
      name: value,
      setup: { level: 1, options: { ...options, [option]: value } },
    }));
}

const command = readArguments();
for (const slug of chosenGames(command.names)) {
  const [meta, rules] = await Promise.all([loadMeta(slug), loadRules(slug)]);
  if (meta.keepsWorld) continue;
  const { bot, shortSighted }: { bot: Bot; shortSighted?: Bot } = await import(
    gameFile(slug, 'bot.ts')
  );
  const human = { bot: shortSighted ?? bot, isShortSighted: !!shortSighted };
  const seeds = range(TRIES).map((index) => (meta.fairness?.designed ? -1 - index : 1 + index));
  console.log(`${slug}\n  ${''.padEnd(26)}  won  score  minutes a try`);
  const held = stagesOf(meta, command.setupFor(meta)).map(({ name, setup }) => {
    const attempts = attemptsAt(rules, { bot, human }, setup, seeds);
    const { wins, tries, scoreShare, minutes } = attempts;
    const score = `${Math.round(100 * scoreShare)}%`.padStart(5);
    console.log(`  ${name.padEnd(26)}  ${wins}/${tries}  ${score}  ${minutes.toFixed(1)}`);
    return minutesHeld(attempts);
  });
  console.log(`  ${slug} holds her for ${Math.round(sum(held))} minutes`);
}
