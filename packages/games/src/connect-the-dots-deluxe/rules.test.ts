import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { rules } from './rules';
import { weave } from './weave';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 30 }] });

/** Five pairs, each at the two ends of a row. */
function rows() {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  run.state.solution = range(5).map((row) => range(5).map((column) => 5 * row + column));
  return run;
}

it.each([
  ['starts off its button', [1, 2]],
  ['jumps a cell', [0, 2]],
  ['wraps round the edge', [4, 5]],
  ['runs into another button', [0, 5]],
  ['crosses itself', [0, 1, 6, 7, 2, 1]],
])('refuses a thread that %s', (_name, path) => {
  expect(rows().play({ pair: 0, path })).toBe(false);
});

it('cuts a thread where another is drawn over it', () => {
  const run = rows();
  run.play({ pair: 1, path: [5, 6, 7, 8, 9] });
  run.play({ pair: 0, path: [0, 1, 2, 7] });
  expect(run.state.paths[1]).toEqual([5, 6]);
});

it.each(LEVELS)('weaves %j to cover each free cell once', (level) => {
  const { solution, studs } = weave(level, createRng(5));
  expect([...solution.flat(), ...studs].sort((a, b) => a - b)).toEqual(range(level.side ** 2));
});
