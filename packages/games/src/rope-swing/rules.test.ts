import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { at, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { perchUnder } from './course';
import golden from './golden.json';
import { game } from './index';
import { heroOf, type Hue } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 18 },
  setups: [{ level: 21, options: { chameleon: 'zip' } }],
});
checkHeldKeys(game, bot);

const riverOf = (level: number) =>
  createRun(game.rules, { seed: 1, level, options: { chameleon: 'lima' } });

it.each([
  [0, 3, 1],
  [1, 2, 0],
])('meets a wasp %i hues from her own', (shift, hearts, streak) => {
  const run = riverOf(1);
  const { x, y } = heroOf(run.state);
  run.state.wasps = [{ x, y, hue: ((at(run.state.fruits, 0).hue + shift) % 3) as Hue }];
  run.play({ hold: true });
  run.tick();
  expect(run.state).toMatchObject({ hearts, streak, wasps: [] });
});

it('catches a first tap on a lily', () => {
  const run = riverOf(1);
  run.play({ hold: true });
  run.play({ hold: false });
  while (run.ticks < 80 && run.tick());
  expect([run.state.hearts, heroOf(run.state).velocity.y < 0]).toEqual([3, true]);
});

it('gets nowhere by holding on', () => {
  const run = riverOf(1);
  run.play({ hold: true });
  while (run.ticks < 900 && run.tick());
  expect(run.state).toMatchObject({ hearts: 3, tongue: { fruit: 0 } });
});

it('puts her back on her perch after a splash, and waits', () => {
  const run = riverOf(22);
  run.play({ hold: true });
  run.play({ hold: false });
  while (run.tick());
  expect([run.status().phase, run.state.hearts]).toEqual(['waiting', 2]);
  expect(heroOf(run.state)).toMatchObject(perchUnder(at(run.state.fruits, 0)));
});
