import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { makePuzzle } from './levels';
import { solve } from './search';
import type { Ground, Warehouse } from './state';
import { landingOf, liveSquares, reachOf } from './warehouse';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 12 },
  setups: [{ level: 18 }, { level: 38 }],
});

const warehouseOf = (ground: Ground[]): Warehouse => ({
  size: 5,
  ground: range(25).map((cell) => ground[cell] ?? 'wall'),
});

it.each([1, 9, 20, 33, 50])('gives warehouse %i a par that is its shortest solution', (level) => {
  const { state } = createRun(game.rules, { seed: level, level, options: { look: 'red' } });
  expect(solve(state)?.pushes).toBe(state.par);
});

it('slides a crate to the end of the ice', () => {
  expect(
    landingOf(warehouseOf(['floor', 'floor', 'ice', 'ice', 'floor']), [1], { from: 0, crate: 1 }),
  ).toBe(4);
});

it('opens a gate only while a crate lies on the switch', () => {
  const warehouse = warehouseOf(['floor', 'gate', 'floor', 'floor', 'switch']);
  expect([[3], [4]].map((crates) => reachOf(warehouse, { walrus: 0, crates }))).toEqual([
    [0],
    [0, 1, 2, 3],
  ]);
});

it('finds that a crate in a corner can reach no ring', () => {
  expect(liveSquares(warehouseOf(range(5).map(() => 'floor')), [2])).toEqual(new Set([1, 2, 3]));
});

checkGrading('more pushes', [1, 9, 20], (level, rng) => makePuzzle(rng, level).par);
