import { describeConformance } from '@playloft/engine/conformance';
import { at, autoplay, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { beachOf } from './beaches';
import { bot, createBot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 6 },
  setups: [{ level: 12, options: { helper: 'wave' } }],
});

const SETUP = { seed: 1, level: 1, options: { helper: 'ball', sea: 'easy' } } as const;
const WET_PLOT = 10;

it('builds cheaply on wet sand, where a tower is silent at high tide', () => {
  const shots = [0, 2].map((wave) => {
    let fired = 0;
    const run = createRun(rules, SETUP, {
      onCue: ({ kind }) => (fired += Number(kind === 'shot')),
    });
    run.state.wave = wave;
    run.play({ cell: WET_PLOT, build: 'sling' });
    expect(at(run.state.towers, 0).spent).toBe(30);
    run.play({ do: 'wave' });
    for (const _ of range(300)) run.tick();
    return fired > 0;
  });
  expect(shots).toEqual([true, false]);
});

it('keeps a tower to the branch that it took, and refunds it whole before a wave', () => {
  const run = createRun(rules, SETUP);
  const cell = at(beachOf(1).plots, 20);
  run.state.shells = 1000;
  run.play({ cell, build: 'sling' });
  expect([1, 0, 1, 0, 1, 1].map((branch) => run.play({ cell, branch }))).toEqual([
    false,
    true,
    true,
    false,
    true,
    false,
  ]);
  run.play({ cell, order: 'sell' });
  expect(run.state.shells).toBe(1000);
});

it('is not held by lemonade alone', () => {
  expect(autoplay(rules, createBot(['stand']), SETUP).status().phase).toBe('lost');
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
