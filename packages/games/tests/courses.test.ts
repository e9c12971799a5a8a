/** Courses can be passed, strand nobody, and last: checks that take too long for every run. */
import {
  at,
  autoplay,
  type Bot,
  createRng,
  levelCount,
  range,
  resolveSetup,
  sum,
  TICKS_PER_SECOND,
} from '@playloft/engine/rules';
import { randomBot } from '@playloft/engine/testing';
import { describe, expect, it } from 'vitest';
import type { State as Mine } from '../src/bomb-arena/state';
import { frozenShare } from '../src/moon-lander/cargo';
import type { State as Flight } from '../src/moon-lander/state';
import { loadBot, loadMeta, loadRules } from '../src/server';

const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
const FLAILING = { everyTicks: 800, ticks: 300, holdTicks: 40, untilTick: 4000 };

async function load(slug: string) {
  const [meta, rules, bot] = await Promise.all([loadMeta(slug), loadRules(slug), loadBot(slug)]);
  const setupOf = (level: number, seed: number) => ({ ...resolveSetup(meta, { level }), seed });
  return { rules, bot, setupOf, levels: range(levelCount(meta)).map((index) => index + 1) };
}

describe.runIf(process.env.LONG_TESTS)('courses', { timeout: 120_000 }, () => {
  it.each([26, 27, 28, 29, 30])(
    'moon-lander %i leaves time to spare for its ice cream',
    async (level) => {
      const { rules, bot, setupOf } = await load('moon-lander');
      for (const seed of range(8)) {
        const run = autoplay(
          rules,
          bot,
          setupOf(level, -1 - seed),
          ({ state }) => frozenShare(state as Flight) < 0.05,
        );
        expect(run.status().phase, `seed ${-1 - seed}`).toBe('won');
      }
    },
  );

  it.each([17, 20, 24])('crowd-run %i asks no toll that good play cannot pay', async (level) => {
    const { rules, bot, setupOf } = await load('crowd-run');
    const lost = range(12).filter(
      (seed) => autoplay(rules, bot, setupOf(level, 1 + seed)).status().phase !== 'won',
    );
    expect(lost).toEqual([]);
  });

  it.each(['stunt-track', 'drift-kings', 'moto-trials', 'micro-racers'])(
    '%s can be finished from wherever wild driving leaves her',
    async (slug) => {
      const { rules, bot, setupOf, levels } = await load(slug);
      const atRandom = randomBot(rules);
      for (const level of levels) {
        const rng = createRng(level);
        let ticks = 0;
        const driver: Bot = (state) => {
          const isFlailing =
            ticks < FLAILING.untilTick &&
            ticks % FLAILING.everyTicks >= FLAILING.everyTicks - FLAILING.ticks;
          if (!isFlailing) return bot(state, rng);
          return ticks % FLAILING.holdTicks === 0 ? atRandom(state, rng) : undefined;
        };
        const run = autoplay(rules, driver, setupOf(level, 1), (now) => {
          ticks = now.ticks;
          return ticks > 8 * MINUTE_TICKS;
        });
        expect(run.status().phase, `level ${level}`).not.toBe('running');
      }
    },
  );

  it.each([
    'slalom-rush',
    'helix-drop',
    'paint-arena',
    'tower-stacker',
    'deep-fishing',
    'drift-kings',
    'moto-trials',
    'slope-roller',
    'crowd-run',
  ])('%s takes its bot a quarter of an hour', async (slug) => {
    const { rules, bot, setupOf, levels } = await load(slug);
    const runs = levels.map((level) => autoplay(rules, bot, setupOf(level, 1)));
    expect(runs.flatMap((run, index) => (run.status().phase === 'won' ? [] : index + 1))).toEqual(
      [],
    );
    expect(sum(runs.map(({ ticks }) => ticks)) / MINUTE_TICKS).toBeGreaterThan(15);
  });

  it('bomb-arena takes more rounds from its bot at each strength', async () => {
    const { rules, bot, setupOf } = await load('bomb-arena');
    const roundsTakenBy = (rivals: string): number => {
      const setups = range(12).map((seed) => setupOf(10, 1 + seed));
      const runs = setups.map((setup) =>
        autoplay(rules, bot, { ...setup, options: { ...setup.options, rivals } }),
      );
      return sum(runs.map(({ state }) => at((state as Mine).series.points, 1)));
    };
    const medium = roundsTakenBy('medium');
    expect(roundsTakenBy('easy')).toBeLessThan(medium);
    expect(roundsTakenBy('hard')).toBeGreaterThan(medium);
  });
});
