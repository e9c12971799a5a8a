/** In a long game several ways of playing win a middle level, and playing at random does not. */
import { autoplay, range, resolveSetup, tableBot } from '@playloft/engine/rules';
import { randomBot } from '@playloft/engine/testing';
import { describe, expect, it } from 'vitest';
import { createBot as climberWith } from '../src/card-quest/bot';
import { match as conquest } from '../src/dice-conquest/match';
import { opponent as general } from '../src/dice-conquest/opponent';
import { loadBot, loadMeta, loadRules } from '../src/server';
import { createBot as builderOf } from '../src/tower-keep/bot';

const SEEDS = range(4).map((index) => index + 1);
const MOST_TICKS = 15 * 60 * 60;
const MOST_MOVES = 24_000;

const choosing = (option, values) =>
  Object.fromEntries(values.map((value) => [value, { options: { [option]: value } }]));
const everyChoice = async (slug, option) =>
  choosing(
    option,
    (await loadMeta(slug)).options[option].choices.map(({ value }) => value),
  );

const GAMES = [
  [
    'tower-keep',
    5,
    {
      'slings and buckets': { bot: builderOf(['sling', 'bucket']) },
      'jars and buckets': { bot: builderOf(['sling', 'bucket', 'jar', 'jar']) },
      'kites and cones': { bot: builderOf(['sling', 'kite', 'cone', 'kite']) },
    },
  ],
  [
    'card-quest',
    3,
    {
      blows: { bot: climberWith(4, { might: 2, flurry: 2, hit: 1.3 }) },
      frost: { bot: climberWith(4, { frost: 2, blizzard: 2, deepen: 2, shatter: 2 }) },
      guard: { bot: climberWith(4, { block: 1.6, bash: 2, spikes: 2, grit: 2 }) },
    },
  ],
  [
    'dice-conquest',
    10,
    {
      careful: {},
      bold: { bot: tableBot(conquest, general, 'medium') },
    },
  ],
  ['garden-guard', 10, await everyChoice('garden-guard', 'farmer')],
  ['night-survivor', 3, await everyChoice('night-survivor', 'hero')],
  ['artillery-duel', 16, await everyChoice('artillery-duel', 'cart')],
  ['tank-maze', 14, await everyChoice('tank-maze', 'tank')],
  ['stick-duel', 16, await everyChoice('stick-duel', 'style')],
  ['island-quest', 3, await everyChoice('island-quest', 'hero')],
  ['cafe-rush', 16, await everyChoice('cafe-rush', 'chef')],
];

describe.runIf(process.env.LONG_TESTS).each(GAMES)('%s, level %i', (slug, level, strategies) => {
  async function wins({ bot, options }) {
    const [meta, rules] = await Promise.all([loadMeta(slug), loadRules(slug)]);
    const player = bot ?? (await loadBot(slug));
    const setup = resolveSetup(meta, { level, options });
    const isOverdue = ({ ticks, log }) => ticks > MOST_TICKS || log.length > MOST_MOVES;
    return SEEDS.some(
      (seed) => autoplay(rules, player, { ...setup, seed }, isOverdue).status().phase === 'won',
    );
  }

  it.each(Object.entries(strategies))('is won by %s', async (_name, strategy) => {
    expect(await wins(strategy)).toBe(true);
  });

  it('is not won at random', async () => {
    expect(await wins({ bot: randomBot(await loadRules(slug)) })).toBe(false);
  });
});
