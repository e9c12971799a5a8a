import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';

describeConformance(game, { bot, golden, solvable: true });

it('switches a corner and the two lanterns beside it', () => {
  const run = createRun(game.rules, { seed: 1, level: 1, options: {} });
  const before = run.state.lit;
  run.play({ lantern: 0 });
  expect([...before.keys()].filter((one) => before[one] !== run.state.lit[one])).toEqual([0, 1, 3]);
});
