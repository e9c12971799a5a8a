import { describeWorld } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import {
  type Crop,
  CROPS,
  DAYS_A_SEASON,
  GOODS,
  GROWING,
  MOST_PLOTS,
  TOP_RANK,
  WORKS,
} from './almanac';
import { stockOf } from './barn';
import { bot, createBot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { type Move, rules } from './rules';
import type { State } from './state';

const SETUP = { seed: 1, level: 1, options: {} };

describeWorld(game, {
  bot,
  golden,
  released: {
    1: {
      day: 9,
      chores: 3,
      coins: 55,
      rank: 2,
      takings: 31,
      hasRisen: false,
      sold: range(20).map((good) => good % 2),
      plots: range(6).map((plot) => ({
        crop: (plot % 3) - 1,
        daysLeft: plot % 2,
        last: 0,
        isRested: plot > 3,
      })),
      works: [2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      barn: range(20).map((good) => good % 3),
      orders: range(3).map((guest) => ({ guest, goods: ['wheat', 'egg'], daysLeft: 4 })),
    },
  },
});

it('yields double in season, and one more after another crop', () => {
  const harvestOf = (day: number, seed: Crop) => {
    const run = createRun(rules, SETUP);
    run.state.day = day;
    run.play({ plot: 0, seed });
    run.play({ plot: 0, seed });
    range(GROWING[seed].days).forEach(() => run.play({ sleep: true }));
    const before = stockOf(run.state, seed);
    run.play({ plot: 0, seed });
    return stockOf(run.state, seed) - before;
  };
  expect([
    harvestOf(0, 'wheat'),
    harvestOf(18, 'wheat'),
    harvestOf(0, 'carrot'),
    harvestOf(6, 'carrot'),
  ]).toEqual([2, 1, 3, 2]);
});

it('can go on with no coins and an empty barn', () => {
  const run = createRun(rules, SETUP);
  Object.assign(run.state, { coins: 0, chores: 0 });
  expect([
    run.play({ plot: 3, seed: 'wheat' }),
    run.play({ sleep: true }),
    run.play({ plot: 3, seed: 'wheat' }),
  ]).toEqual([false, true, true]);
});

it('buys ten of a good in a season, and counts her takings afresh in the next', () => {
  const run = createRun(rules, SETUP);
  run.state.rank = 5;
  run.state.barn.fill(20);
  expect(range(12).filter(() => run.play({ sell: 'egg' }))).toHaveLength(10);
  expect(run.state).toMatchObject({ takings: 40, coins: 50 });
  range(DAYS_A_SEASON).forEach(() => run.play({ sleep: true }));
  expect(run.play({ sell: 'egg' })).toBe(true);
  expect(run.state).toMatchObject({ takings: 4, coins: 54 });
});

it('is farmed to its last rank for the neighbours, in over two hours at two seconds a move', () => {
  const { state, log } = autoplay(rules, bot, SETUP, (run) => run.state.day > 400);
  expect([state.rank, log.length > 3600]).toEqual([TOP_RANK, true]);
});

it.each(['market', 'both'] as const)(
  'earns the last rank within a year, farming for %s',
  (custom) => {
    const start = (): State => {
      const state = rules.start(createRng(1), SETUP);
      return { ...state, rank: TOP_RANK - 1, coins: 40_000 };
    };
    const { state } = autoplay(
      { ...rules, start },
      createBot(custom),
      SETUP,
      (run) => run.state.day === 4 * DAYS_A_SEASON,
    );
    expect(state.rank).toBe(TOP_RANK);
  },
);

it('is not farmed to its last rank by tapping everything in any order, every day', () => {
  const world = { rng: createRng(1), cue() {} };
  const state = rules.start(world.rng, SETUP);
  for (const _ of range(400)) {
    const taps: Move[] = [
      ...range(MOST_PLOTS).map((plot) => ({ plot, seed: world.rng.pick(CROPS) })),
      ...WORKS.map((__, work) => ({ work })),
      ...range(3).map((order) => ({ order })),
      ...GOODS.map((sell) => ({ sell })),
    ];
    for (const tap of world.rng.shuffled([...taps, ...taps, ...taps]))
      rules.play(state, tap, world);
    rules.play(state, { sleep: true }, world);
  }
  expect(state.rank).toBeLessThan(TOP_RANK - 4);
});
