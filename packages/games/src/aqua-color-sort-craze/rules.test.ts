import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { solve } from './solver';
import { measuresOf } from './tubes';

// Three tubes cannot be got very wrong, so skill is compared on a later level.
describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 8 },
  setups: [{ level: 19 }, { level: 21 }],
});

const rack = (...tubes: number[][]) => tubes.map((colors) => ({ holds: 4, colors }));

it.each([
  ['the whole top run into an empty tube', rack([0, 1, 1], []), 2],
  ['only what fits', rack([1, 1, 1], [0, 0, 1]), 1],
  ['nothing onto another colour', rack([1], [0]), 0],
  ['nothing out of a finished tube', rack([1, 1, 1, 1], []), 0],
])('pours %s', (_name, tubes, measures) => {
  expect(measuresOf(tubes, { from: 0, to: 1 }, 4)).toBe(measures);
});

it('finds no way out of a dead end', () => {
  expect(solve(rack([0, 1, 0, 1], [1, 0, 1, 0]), 4)).toBeUndefined();
});

it.each([
  [3, true],
  [7, false],
])('on level %i, can undo a first pour: %s', (level, canUndo) => {
  const run = createRun(rules, { seed: 1, level, options: {} });
  run.play({ from: 0, to: 5 });
  expect(run.canUndo()).toBe(canUndo);
});

it('deals rack after rack in the endless level, until the pours run out', () => {
  const run = autoplay(game.rules, bot, { seed: 1, level: game.meta.endlessLevel, options: {} });
  expect([run.status().phase, run.state.voyage.poursLeft <= 0]).toEqual(['lost', true]);
  expect(run.state.voyage.racks).toBeGreaterThan(10);
});
