import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { at, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { cellAt } from './field';
import golden from './golden.json';
import { game } from './index';
import type { Way } from './state';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 4 },
  setups: [{ level: 20, options: { farmer: 'cow' } }],
});
checkHeldKeys(game, bot);

/** She drives so many cells each way, while her rival is held still. */
function driven(...legs: [Way, number][]) {
  const run = createRun(game.rules, {
    seed: 1,
    level: 1,
    options: { farmer: 'hen', rivals: 'easy' },
  });
  const [her, rival] = [at(run.state.farmers, 0), at(run.state.farmers, 1)];
  rival.stalledTicks = 9999;
  for (const [way, cells] of legs) {
    run.play({ way });
    for (let cell = 0; cell < cells; cell += 1) {
      const { to } = her;
      while (her.to === to) run.tick();
    }
  }
  return { run, her, rival };
}

it('claims what a loop goes round, and nothing outside it', () => {
  const { run, her } = driven([3, 6], [0, 4], [1, 6], [2, 4]);
  expect(her.furrow).toEqual([]);
  expect(run.state.owners[cellAt({ x: 18, y: 20 })]).toBe(0);
  expect(run.state.owners[cellAt({ x: 15, y: 20 })]).not.toBe(0);
});

it('reaps her ripe crops for fuel', () => {
  expect(driven([3, 2]).her.fuel).toBeGreaterThan(0);
});

it('takes a heart, and leaves her land, when a rival crosses her furrow', () => {
  const { run, her, rival } = driven([3, 6]);
  const { acres } = run.state;
  Object.assign(rival, { stalledTicks: 0, to: her.furrow[0], stride: 1 });
  run.tick();
  expect(run.state).toMatchObject({ hearts: 2, acres });
});
