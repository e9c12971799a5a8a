import { describeConformance } from '@playloft/engine/conformance';
import { at, autoplay, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { beachOf, PLANS } from './beaches';
import { bot, createBot } from './bot';
import type { FoeKind } from './foes';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { hasteOf, isBuried, isLeaping } from './tricks';
import { TUNE } from './view/noises';
import { land } from './waves';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 6 },
  setups: [{ level: 20, options: { helper: 'wave' } }],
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

/** A wave of just these, beside one sling. */
function meeting(...kinds: FoeKind[]) {
  const run = createRun(rules, SETUP);
  run.play({ cell: WET_PLOT, build: 'sling' });
  run.play({ do: 'wave' });
  Object.assign(run.state, { coming: [], steps: 1000 });
  for (const kind of kinds) land(run.state, kind, 0, 2);
  return { run, foe: at(run.state.foes, 0) };
}

it.each(['razor', 'octopus'] as const)(
  'gives a sling no shot at a digging or inking %s',
  (kind) => {
    const { run, foe } = meeting(kind);
    for (const _ of range(60)) run.tick();
    expect([foe.health, isBuried(foe)]).toEqual([foe.full, kind === 'razor']);
  },
);

it('hurries a crab beside a seahorse, and has a hopper leap just once', () => {
  const herd = meeting('crab', 'seahorse').run;
  for (const _ of range(15)) herd.tick();
  expect(herd.state.foes.map((foe) => hasteOf(herd.state, foe))).toEqual([1.5, 1]);
  const { run, foe } = meeting('hopper');
  foe.full *= 3;
  const leaps = range(90).map(() => {
    run.tick();
    return isLeaping(run.state.steps, foe);
  });
  expect(leaps.filter(Boolean)).toHaveLength(30);
});

it('leads every channel of a beach to its castle', () => {
  for (const { routes } of PLANS)
    expect(new Set(routes.map((route) => route.slice(-3))).size).toBe(1);
});

it('is not held by lemonade alone', () => {
  expect(autoplay(rules, createBot(['stand']), SETUP).status().phase).toBe('lost');
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
