/** In a long game several ways of playing win a middle level, and playing at random does not. */
import { autoplay, once, range, resolveSetup, tableBot } from '@playloft/engine/rules';
import { randomBot } from '@playloft/engine/testing';
import { describe, expect, it } from 'vitest';
import { designFor } from '../src/bridge-builder/designs';
import { SITES } from '../src/bridge-builder/sites';
import { createBot as climberWith } from '../src/card-quest/bot';
import { match as conquest } from '../src/dice-conquest/match';
import { opponent as general } from '../src/dice-conquest/opponent';
import { bot as farmer } from '../src/little-farm/bot';
import { rankOf, TOP_RANK } from '../src/little-farm/almanac';
import { bot as gardener } from '../src/merge-garden/bot';
import { FEATURES } from '../src/merge-garden/state';
import { loadBot, loadMeta, loadRules } from '../src/server';
import { createBot as tankerWith } from '../src/tank-maze/bot';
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

/** Builds the second river's bridge as if one side of the road had to stay clear. */
function engineer(clear) {
  const design = once(() => designFor({ ...SITES[1], clear }));
  return ({ beams, trial }) => (trial ? undefined : (design()[beams.length] ?? { test: true }));
}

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
  [
    'tank-maze',
    48,
    {
      'a hail of seeds': { bot: tankerWith(['fan', 'rapid']) },
      'heavy, bursting seeds': { bot: tankerWith(['burst', 'heavy']) },
      'armour and speed': { bot: tankerWith(['bark', 'heart', 'speed']) },
    },
  ],
  [
    'bridge-builder',
    2,
    {
      'a frame over the road': { bot: engineer('below') },
      'a frame under it': { bot: engineer('above') },
    },
  ],
  // These three have answers to find, and no strategies to choose among.
  ['sun-and-shade', 35, { reasoning: {} }],
  ['escape-rooms', 13, { reasoning: {} }],
  ['hidden-objects', 15, { looking: {} }],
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

/** A world cannot be lost, so the question is how many moves it takes to finish. */
const WORLDS = [
  [
    'little-farm',
    (state) => rankOf(state) === TOP_RANK,
    {
      'buying land': farmer,

      'keeping the farm small': (state, rng) => {
        const move = farmer(state, rng);
        return move?.plot === state.plots.length ? farmer({ ...state, coins: 0 }, rng) : move;
      },
    },
  ],
  [
    'merge-garden',
    ({ restored }) => restored.length === FEATURES,
    {
      'serving each guest in turn': gardener,
      'keeping to one guest': (state, rng) => gardener({ ...state, granted: 0 }, rng),
    },
  ],
];

describe.runIf(process.env.LONG_TESTS).each(WORLDS)('%s', (slug, isFinished, strategies) => {
  async function movesTaken(bot) {
    const [meta, rules] = await Promise.all([loadMeta(slug), loadRules(slug)]);
    const isDone = ({ state, log }) => isFinished(state) || log.length >= MOST_MOVES;
    const { state, log } = autoplay(rules, bot, { ...resolveSetup(meta), seed: 1 }, isDone);
    return isFinished(state) ? log.length : Infinity;
  }

  it('is finished by each strategy sooner than by random play', async () => {
    const atRandom = Math.min(MOST_MOVES, await movesTaken(randomBot(await loadRules(slug))));
    for (const [name, bot] of Object.entries(strategies))
      expect(await movesTaken(bot), name).toBeLessThan(atRandom);
  });
});
