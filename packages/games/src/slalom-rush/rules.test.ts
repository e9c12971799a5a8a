import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { HALF_WIDTH } from './piste';
import type { Feature } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  setups: [{ level: 14, options: { skier: 'hare' } }],
});

function skiing(features?: Feature[], steer = 0) {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { skier: 'bear' } });
  if (features) run.state.piste.features = features;
  run.play({ steer, tuck: false });
  return run;
}

it('scores a gate for every chick in the flock', () => {
  const run = skiing([
    { kind: 'chick', along: 2, side: 0, half: 2 },
    { kind: 'gate', along: 4, side: 0, half: 2 },
  ]);
  while (run.state.passed < 2) run.tick();
  expect(run.status().score).toBe(40);
});

it.each([
  ['at once', 0, 100],
  ['too late', 76, 0],
])('judges a spin that is begun %s', (_, delay, score) => {
  const run = skiing([{ kind: 'kicker', along: 0, side: 0, half: 2 }]);
  while (run.ticks <= delay) run.tick();
  run.play({ steer: 4, tuck: false });
  while (run.ticks <= delay + 14) run.tick();
  run.play({ steer: 0, tuck: false });
  while (run.state.skier.height > 0) run.tick();
  expect([run.status().score, run.state.skier.tumbleTicks > 0]).toEqual([score, score === 0]);
});

it('buries a skier who holds one key, and keeps her on the run till then', () => {
  const run = skiing(undefined, 4);
  while (run.tick());
  expect([run.status().phase, run.state.skier.side]).toEqual(['lost', HALF_WIDTH]);
});

it('buries a skier who tucks straight past the gates', () => {
  const run = createRun(game.rules, { seed: 1, level: 8, options: { skier: 'bear' } });
  run.play({ steer: 0, tuck: true });
  while (run.tick());
  expect(run.status().phase).toBe('lost');
});

it('blows a skier who goes straight off her line in a gale', () => {
  const run = createRun(game.rules, { seed: 1, level: 18, options: { skier: 'bear' } });
  const { skier, piste } = run.state;
  const { from, wind } = at(piste.gales, 0);
  skier.along = from + 20;
  run.play({ steer: 0, tuck: false });
  while (run.ticks < 30) run.tick();
  expect(skier.side / wind).toBeCloseTo(0.5);
});
