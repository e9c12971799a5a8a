import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { machineOf } from './garage';
import golden from './golden.json';
import { knotAt, LANES } from './highway';
import { game } from './index';
import { rules } from './rules';

describeConformance(game, { bot, golden, setups: [{ options: { bike: 'comet', route: 'rush' } }] });

function afterPassing(x: number) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  run.play({ steer: 0, brake: false });
  const car = { id: 1, model: 'car', paint: 0, x, goal: x, z: 8, passed: false };
  Object.assign(run.state, {
    speed: machineOf('comet').boostSpeed,
    boostTicks: 99,
    traffic: [car],
  });
  range(20).forEach(() => run.tick());
  return { crashed: run.state.wobbleTicks > 0, charge: run.state.charge };
}

it('crashes into a car at full boost, and is charged only by a close pass', () => {
  expect([0.8, 1.8, 4.5].map(afterPassing)).toEqual([
    { crashed: true, charge: 0 },
    { crashed: false, charge: 1 },
    { crashed: false, charge: 0 },
  ]);
});

it('leaves a lane free in every knot, and sends no two vehicles to one lane', () => {
  for (const seed of range(300)) {
    const goals = knotAt(0, 0, 9, createRng(seed)).map(({ goal }) => goal);
    expect(new Set(goals).size).toBe(goals.length);
    expect(goals.length).toBeLessThan(LANES.length);
  }
});

it('gives more time at a checkpoint', () => {
  const { state, ticks } = autoplay(
    rules,
    bot,
    { seed: 1, level: 1, options: {} },
    (run) => run.state.checkpoints === 1,
  );
  expect(state.ticksLeft + ticks).toBe((34 + 26) * TICKS_PER_SECOND);
});
