import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';

describeConformance(game, { bot, golden, skillSetup: { options: { opponent: 'hard' } } });

describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 100 });

it('lets two people take turns, and gives the game to whoever takes the last pebble', () => {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { opponent: 'friend' } });
  for (const row of run.state.rows.keys()) run.play({ row, keep: 0 });
  expect(match.places(run.state)).toEqual([1, 2]);
});
