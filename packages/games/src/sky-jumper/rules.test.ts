import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { GRAVITY, RISE, rules, STEERING } from './rules';
import { growRow, LONGEST_STEP, TALLEST_STEP } from './stalk';
import type { Plant } from './state';

describeConformance(game, {
  bot,
  golden,
  everyMoveIsLegal: true,
  setups: [{ options: { frog: 'dart' } }],
});
checkHeldKeys(game, bot);

const start = (seed = 1) => createRun(rules, { seed, level: 1, options: { frog: 'lime' } });

/** Bounces straight up a column of plants, and says whether she soared. */
function soarsWith(hasButterfly: boolean, plants: Plant[]) {
  const run = start();
  if (hasButterfly) run.state.butterflies = [{ id: 9, x: 0, y: -60, sway: 0 }];
  run.state.crest.y = -5000;
  run.state.perches = plants.map((plant, id) => ({
    id,
    plant,
    x: 0,
    y: -100 * (id + 1),
    sway: 0,
    isShy: false,
    bouncedAt: null,
  }));
  run.play({ x: 0 });
  while (run.ticks < 400 && !run.state.isSoaring) run.tick();
  return run.state.bouquets === 1;
}

const soarsUp = (...plants: Plant[]) => soarsWith(false, plants);

it('lets a butterfly make up for one odd flower, and not for two', () => {
  expect(soarsWith(true, ['tulip', 'daisy', 'tulip'])).toBe(true);
  expect(soarsWith(true, ['tulip', 'daisy', 'bell'])).toBe(false);
});

it('makes a bouquet of three fresh flowers of a kind, with no other flower between', () => {
  expect(soarsUp('tulip', 'tulip', 'tulip')).toBe(true);
  expect(soarsUp('tulip', 'clock', 'tulip', 'tulip')).toBe(true);
  expect(soarsUp('tulip', 'daisy', 'tulip', 'tulip')).toBe(false);
  expect(soarsUp('tulip', 'tulip')).toBe(false);
});

it('always grows a harmless perch within one bounce of the last', () => {
  const airTicks =
    (RISE.bounce + Math.sqrt(RISE.bounce ** 2 - 2 * GRAVITY * TALLEST_STEP)) / GRAVITY;
  expect(STEERING * airTicks).toBeGreaterThan(1.5 * LONGEST_STEP);
  const [{ state }, rng] = [start(), createRng(2)];
  for (const _ of range(500)) {
    const last = state.crest;
    growRow(state, rng);
    const perch = state.perches.find(({ x, y }) => x === state.crest.x && y === state.crest.y);
    expect(perch?.plant === 'thistle' || perch?.isShy).toBe(false);
    expect(Math.abs(state.crest.x - last.x)).toBeLessThanOrEqual(LONGEST_STEP);
    expect(last.y - state.crest.y).toBeLessThan(TALLEST_STEP + 1e-6);
  }
});

it('ends the run of a frog who is never steered', () => {
  const run = start();
  run.play({ x: 0 });
  while (run.ticks < 20_000 && run.tick());
  expect(run.status().phase).toBe('lost');
});
