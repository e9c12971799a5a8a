import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { CELLS, resolve, SHELL, STAR } from './heap';
import { game } from './index';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 8 },
  setups: [{ level: 20, options: { dragon: 'onyx' } }],
});
checkHeldKeys(game, bot);

/** The bottom row comes first. */
const heapOf = (...rows: number[][]) =>
  CELLS.map((cell) => rows[Math.floor(cell / 6)]?.[cell % 6] ?? 0);

it('pops four, and not three', () => {
  expect(resolve(heapOf([1, 1, 1, 2]), CELLS)).toBe(0);
  expect(resolve(heapOf([1, 1, 1], [1]), CELLS)).toBe(1);
});

it('carries a chain on through a cracked geode, but not through flint', () => {
  expect(resolve(heapOf([1, 1, SHELL + 2, 2, 2, 2], [1, 1]), CELLS)).toBe(2);
  expect(resolve(heapOf([1, 1, 2 * SHELL + 2, 2, 2, 2], [1, 1]), CELLS)).toBe(1);
});

it('takes every gem of the kind under a star', () => {
  const heap = heapOf([1, 2, 1, 3, 1], [STAR]);
  resolve(heap, CELLS);
  expect(heap).toEqual(heapOf([0, 2, 0, 3]));
});

it('spends a pop on her own threat before the rival’s', () => {
  const run = createRun(game.rules, {
    seed: 1,
    level: 1,
    options: { dragon: 'pip', rivals: 'easy' },
  });
  const [hers, rivals] = run.state.wells;
  Object.assign(hers, { heap: heapOf([1, 1, 1]), threat: 1 });
  hers.pair.gems = [1, 2];
  run.play({ column: 3, turn: 0, fall: 'drop' });
  while (hers.part !== 'aiming') run.tick();
  expect([hers.threat, rivals.threat, hers.heap.filter(Boolean)]).toEqual([0, 0, [2]]);
});
