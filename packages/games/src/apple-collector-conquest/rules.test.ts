import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { DAYS, MARKET_LEVEL } from './days';
import { type Drop, windAt } from './drops';
import golden from './golden.json';
import { game } from './index';
import { rules, ticksLeftIn } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 13 },
  setups: [{ level: 20 }, { level: MARKET_LEVEL, options: { basket: 'tub' } }],
});

function afterDrop(kind: Drop['kind'], x: number) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  run.play({ x: 0 });
  run.state.drops = [{ id: 0, kind, x, y: -100, age: 99, speed: 2 }];
  range(30).forEach(() => run.tick());
  return { wanted: run.state.order[0].left, hearts: run.state.hearts };
}

it('fills an order with its own fruit or a golden apple, and no other', () => {
  expect((['apple', 'golden', 'pear'] as const).map((kind) => afterDrop(kind, 0).wanted)).toEqual([
    2, 2, 3,
  ]);
});

it('catches fruit on the rim, where a pest would miss', () => {
  expect([
    afterDrop('apple', 38).wanted,
    afterDrop('worm', 38).hearts,
    afterDrop('worm', 0).hearts,
  ]).toEqual([2, 3, 2]);
});

it('blows both ways on a windy day', () => {
  expect([155, 465].map((ticks) => Math.sign(windAt(DAYS[4], ticks)))).toEqual([1, -1]);
});

it('holds back the sunset for a dandelion clock', () => {
  const run = createRun(rules, { seed: 1, level: 21, options: {} });
  const before = ticksLeftIn(run.state);
  run.play({ x: 0 });
  run.state.drops = [{ id: 0, kind: 'clock', x: 0, y: -70, age: 99, speed: 2 }];
  run.tick();
  expect(ticksLeftIn(run.state)).toBe(before + 299);
});

it('serves on past three customers at the market, and still ends', () => {
  const run = autoplay(rules, bot, { seed: 1, level: MARKET_LEVEL, options: {} });
  expect(run.state.served).toBeGreaterThan(8);
  expect(run.ticks).toBeLessThan(6 * 3600);
});
