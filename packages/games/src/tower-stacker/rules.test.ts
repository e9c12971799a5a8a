import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules, topOf } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 26, options: { style: 'glass' } }],
});
checkHeldKeys(game, bot);

/** Drops one storey at each offset, and gives the top's extent along x. */
function spanAfter(offsets: number[], bracket = 0) {
  const run = createRun(rules, { seed: 1, level: 1, options: { style: 'brick' } });
  run.play({ drop: true });
  for (const offset of offsets) {
    run.state.slab = { axis: 'x', gait: 'steady', way: 1, age: 60, pace: 1, offset, bracket };
    run.play({ drop: true });
  }
  return run.state.ending ?? topOf(run.state).x;
}

it('cuts off what overhangs', () => {
  expect([spanAfter([30]), spanAfter([-30]), spanAfter([3])]).toEqual([
    [-20, 50],
    [-50, 20],
    [-50, 50],
  ]);
});

it('grows back from the third perfect drop', () => {
  expect([spanAfter([30, 0, 0]), spanAfter([30, 0, 0, 0])]).toEqual([
    [-20, 50],
    [-22.5, 52.5],
  ]);
});

it('holds an overhang on the brackets, and widens the tower at their ends', () => {
  expect([8, 15, 30, -8].map((offset) => spanAfter([offset], 1))).toEqual([
    [-42, 58],
    [-50, 66],
    [-20, 66],
    [-50, 42],
  ]);
});

it('forgives one miss', () => {
  expect([spanAfter([110]), spanAfter([110, -110])]).toEqual([[-50, 50], 'missed']);
});

it('fails an order that is built to its height with too few tenants', () => {
  const endings = [0, 80].map((firstOffset) => {
    const run = createRun(rules, { seed: 1, level: 20, options: { style: 'brick' } });
    run.play({ drop: true });
    while (run.state.slab) {
      const offset = run.state.storeys.length < 3 ? firstOffset : 0;
      Object.assign(run.state.slab, { age: 60, bracket: 0, offset });
      if (firstOffset > 0) run.state.streak = 0;
      run.play({ drop: true });
    }
    return run.state.ending;
  });
  expect(endings).toEqual(['built', 'cramped']);
});
