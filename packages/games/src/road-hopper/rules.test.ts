import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { bareLane, layStretch } from './country';
import golden from './golden.json';
import { game } from './index';
import { HOP_TICKS, rules } from './rules';
import { EDGE, type Hop } from './state';

describeConformance(game, { bot, golden, setups: [{ options: { mother: 'conker' } }] });
checkHeldKeys(game, bot);

const start = () => createRun(rules, { seed: 1, level: 1, options: { mother: 'thistle' } });

function hop(run: ReturnType<typeof start>, ...hops: Hop[]) {
  for (const way of hops) {
    run.play({ hop: way });
    for (const _ of range(HOP_TICKS)) run.tick();
  }
}

it('scares the hoglet that is still on the road, and spares its mother', () => {
  const run = start();
  run.state.lanes.splice(3, 2, bareLane('road'), bareLane('grass'));
  hop(run, 'up', 'up', 'up', 'up');
  expect(run.state.brood).toEqual([{ x: 0, row: 3 }]);
  run.state.lanes[3].movers.push({ kind: 'car', x: 0, length: 1.5 });
  run.tick();
  expect([run.state.brood, run.state.lives]).toEqual([[], 3]);
});

it('pays for a brood by its square', () => {
  const run = start();
  run.state.lanes[1] = bareLane('nest');
  run.state.brood = range(3).map(() => ({ x: 0, row: 0 }));
  hop(run, 'up');
  expect(run.state.score).toBe(10 + 9 * 20);
});

it('lets the fox catch a hedgehog who stands still, and puts her back to wait', () => {
  const run = start();
  hop(run, 'up');
  while (run.tick());
  expect([run.state.mishap, run.state.lives, run.status().phase]).toEqual(['fox', 2, 'waiting']);
});

it('leaves a way through every verge, and a gap in every road', () => {
  for (const seed of range(10)) {
    const [lanes, rng] = [[bareLane('grass')], createRng(seed)];
    while (lanes.length < 500) layStretch(lanes, rng);
    const walls = lanes
      .slice(1)
      .map((lane, row) => new Set([...lane.trees, ...lanes[row].trees]).size);
    const gaps = lanes
      .filter(({ surface }) => surface === 'road')
      .map(({ lap, movers, speed }) => (lap / movers.length - movers[0].length) / Math.abs(speed));
    expect(Math.max(...walls)).toBeLessThan(2 * EDGE + 1);
    expect(Math.min(...gaps)).toBeGreaterThan(4 * HOP_TICKS);
  }
});
