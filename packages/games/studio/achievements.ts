/** `npm run achievements -- [slug…] [--seeds N]` says how often the bot earns each, over every setup. */
import { parseArgs } from 'node:util';
import {
  achievementsIn,
  autoplay,
  isLocalSetup,
  levelCount,
  type Meta,
  range,
  resolveSetup,
  type Setup,
} from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '../src/server';
import { chosenGames } from './folders';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '3' } },
});

/** Each level with the usual options, and with those that an achievement asks for. */
function setupsOf(meta: Meta): Setup[] {
  const asked = [{}, ...(meta.achievements ?? []).map(({ options }) => options)];
  const setups = range(levelCount(meta)).flatMap((index) =>
    asked.map((options) => resolveSetup(meta, { level: index + 1, options })),
  );
  const distinct = new Map(setups.map((setup) => [JSON.stringify(setup), setup]));
  return [...distinct.values()].filter((setup) => !isLocalSetup(meta, setup));
}

for (const slug of chosenGames(positionals)) {
  const [meta, rules, bot] = await Promise.all([loadMeta(slug), loadRules(slug), loadBot(slug)]);
  const { achievements = [], keepsWorld } = meta;
  if (keepsWorld) continue;
  const runs = setupsOf(meta).flatMap((setup) =>
    range(Number(values.seeds)).map((index) => ({ ...setup, seed: index + 1 })),
  );
  const earned = runs.flatMap((setup) =>
    achievementsIn(achievements, rules, setup, autoplay(rules, bot, setup)),
  );
  const counts = achievements.map(({ id }) => `${id} ${earned.filter((one) => one === id).length}`);
  console.log(`${slug}, ${runs.length} runs: ${counts.join(', ')}`);
}
