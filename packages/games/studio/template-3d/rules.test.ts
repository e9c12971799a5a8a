import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';

describeConformance(game, { bot, golden, solvable: true });

it('passes a gap in its own lane, and crashes at the first in another', () => {
  const run = createRun(game.rules, { seed: 1, level: 1, options: {} });
  run.state.gaps.splice(0, 3, 1, 1, 0);
  run.play({ lane: 1 });
  while (run.status().phase === 'running') run.tick();
  expect(run.status()).toEqual({ phase: 'lost', score: 20 });
});
