import { describeWorld } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { type Crop, GROWING, rankOf, TOP_RANK } from './almanac';
import { stockOf } from './barn';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';

const SETUP = { seed: 1, level: 1, options: {} };

describeWorld(game, {
  bot,
  golden,
  released: {
    1: {
      day: 9,
      chores: 3,
      coins: 55,
      filled: 4,
      plots: range(6).map((plot) => ({
        crop: (plot % 3) - 1,
        daysLeft: plot % 2,
        last: 0,
        isRested: plot > 3,
      })),
      works: [2, 1, 0, 0, 0, 0, 0, 0, 0, 0],
      barn: range(18).map((good) => good % 3),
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

it('is farmed to its last rank, through all four seasons more than once', () => {
  const { state, log } = autoplay(rules, bot, SETUP);
  expect([rankOf(state), state.day > 48, log.length > 3000]).toEqual([TOP_RANK, true, true]);
});
